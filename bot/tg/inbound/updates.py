"""The parts of an update that we read, under the Bot API's names.

PTB's `Update` builds every field of every object, which takes longer than all the rest of intake.
"""

from pydantic import BaseModel, Field


class User(BaseModel):
    id: int
    is_bot: bool
    first_name: str
    last_name: str | None = None
    language_code: str | None = None


class ChatInfo(BaseModel):
    id: int
    type: str
    title: str | None = None
    is_direct_messages: bool = False  # a channel's, where no game can be played


class InlineKeyboardButton(BaseModel):
    callback_data: str | None = None


class InlineKeyboardMarkup(BaseModel):
    inline_keyboard: list[list[InlineKeyboardButton]]


class Quoted(BaseModel):
    message_id: int
    from_user: User | None = Field(default=None, alias="from")
    reply_markup: InlineKeyboardMarkup | None = None


class Message(BaseModel):
    """One that the bot may no longer see has only the first three."""

    message_id: int
    date: int
    chat: ChatInfo
    from_user: User | None = Field(default=None, alias="from")
    sender_chat: ChatInfo | None = None
    ephemeral_message_id: int | None = None  # and then `message_id` is 0
    author_signature: str | None = None
    message_thread_id: int | None = None
    is_topic_message: bool = False
    reply_to_message: Quoted | None = None
    forward_origin: object = None
    via_bot: User | None = None
    text: str | None = None
    photo: list[object] | None = None
    migrate_to_chat_id: int | None = None
    migrate_from_chat_id: int | None = None


class CallbackQuery(BaseModel):
    id: str
    from_user: User = Field(alias="from")
    message: Message | None = None
    data: str | None = None


class InlineQuery(BaseModel):
    id: str
    from_user: User = Field(alias="from")
    query: str


class ChatMember(BaseModel):
    status: str
    is_member: bool = True  # said only of one who is restricted


class ChatMemberUpdated(BaseModel):
    chat: ChatInfo
    from_user: User = Field(alias="from")
    date: int
    new_chat_member: ChatMember


class Update(BaseModel):
    update_id: int
    message: Message | None = None
    callback_query: CallbackQuery | None = None
    inline_query: InlineQuery | None = None
    my_chat_member: ChatMemberUpdated | None = None
