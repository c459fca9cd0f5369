"""The font for people's own text in pictures and sheets. It has Latin, Cyrillic and Chinese."""

from noto_cjk_sans_otc import FONT_PATH  # type: ignore[import-untyped]

PATH = str(FONT_PATH)


def face(language: str) -> int:
    """Which of the file's faces to use: the Traditional one, or else the Simplified."""
    return 3 if language == "zh_Hant" else 2
