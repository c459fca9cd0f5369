"""Settings that owe nothing to the environment, so that the real bot's are never touched."""

from typing import Any

from pydantic_settings import BaseSettings, PydanticBaseSettingsSource

from bot.settings import Settings
from bot.terminal.messenger import TOKEN


class _GivenSettings(Settings):
    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        *_: Any,
        **__: Any,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        return (init_settings,)


def isolated_settings(**values: Any) -> Settings:
    """The defaults, the in-memory bot's token and these values."""
    given: dict[str, Any] = {"_env_file": None, "telegram_bot_token": TOKEN, **values}
    return _GivenSettings(**given)
