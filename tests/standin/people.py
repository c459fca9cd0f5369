"""What a person does in a test. Each action lets `after` seconds pass, acts, and settles."""

import contextlib

from bot.terminal.chats import Message, find_button
from tests.standin.chats import Comments, Topic


class Person:
    def __init__(self, world, user):
        self._world, self._telegram = world, world.telegram
        self.user, self.id, self.chat = user, user.id, world.telegram.chats[user.id]
        self.last_said = self.last_tap = self.last_query = None

    @property
    def name(self):
        return self.user.name

    @contextlib.asynccontextmanager
    async def _acting(self, after, chat=None):
        """Yields a list, which afterwards holds the bot's response in `chat`, as seen by us."""
        if after:
            await self._world.wait(after)
        chat, replies = chat or self.chat, []
        earlier = set(self._sees(chat))
        yield replies
        await self._world.settle()
        replies.extend(message for message in self._sees(chat) if message not in earlier)

    def _sees(self, chat):
        return chat.messages + (
            [] if self.user in self._telegram.old_apps else chat.secrets_for(self)
        )

    async def _does(self, action, after, chat=None):
        async with self._acting(after, chat) as replies:
            action()
        return replies

    async def says(self, text, to=None, reply_to=None, topic=None, *, after=1, **how):
        """`to` is a chat, a topic or comments; it defaults to the chat of `reply_to`, or the
        private one. `how` is `mask`, `via` or `secret`, as for `StandIn.say`."""
        if isinstance(to, Comments):
            to, reply_to = to.chat, reply_to or to.post
        if isinstance(to, Topic):
            to, topic = to.chat, to
        chat = to or (reply_to or topic or self).chat
        fields = {"reply_to": reply_to, "topic": topic.id if isinstance(topic, Topic) else topic}
        async with self._acting(after, chat) as replies:
            self.last_said = self._telegram.say(self.user, text, chat, **how, **fields)
        return replies

    async def forwards(self, message, to=None, *, after=1):
        chat = to or self.chat
        return await self._does(
            lambda: self._telegram.forward(self.user, message, chat), after, chat
        )

    async def edits(self, text, message=None, *, after=1):
        message = message or self.last_said
        assert message, f"{self.name} has said nothing to edit"
        return await self._does(lambda: self._telegram.edit(message, text), after, message.chat)

    async def taps(self, label, on=None, *, after=1):
        """Press a button, and get the bot's answer: "" for a silent one, None for none.

        A start link is followed, and gives None. Other buttons give their address.
        """
        if after:
            await self._world.wait(after)
        messages = [on] if isinstance(on, Message) else (on or self.chat).history[::-1]
        found = find_button(messages, label)
        assert found, f"no button says {label!r} in {messages[:5]}"
        message, button = found
        if button.data is not None:
            return await self.taps_data(button.data, message, after=0)
        if button.url and self._telegram.is_start_link(button.url):
            await self.opens(button.url, after=0)
            return None
        return button.url or button.web_app

    async def taps_data(self, data, on=None, *, after=1):
        """Send any callback data, from a message or from the bot's last one in a chat."""
        async with self._acting(after):
            message = on if isinstance(on, Message) else (on or self.chat).last_message
            self.last_tap = self._telegram.tap(self.user, message, data)
        return self.last_tap.answer

    async def opens(self, link, *, after=1):
        """Follow the start link in a text, a message's HTML or a share link."""
        async with self._acting(after) as replies:
            assert self._telegram.open_link(self.user, link), f"no start link in {link!r}"
        return replies

    async def asks_inline(self, query, *, after=1):
        async with self._acting(after):
            self.last_query = self._telegram.ask_inline(self.user, query)
        return self.last_query.results

    async def picks(self, result, to=None, *, after=1):
        """Send an inline result to a chat, and get the message that it becomes."""
        async with self._acting(after):
            self.last_said = self._telegram.pick(self.user, result, to or self.chat)
        return self.last_said

    async def deletes(self, message_or_topic, *, after=1):
        await self._does(lambda: self._telegram.delete(message_or_topic), after)

    async def opens_topic(self, chat, name="Topic", *, after=1):
        async with self._acting(after):
            return self._telegram.open_topic(self.user, chat, name)

    async def closes_topic(self, topic, *, after=1):
        await self._does(lambda: self._telegram.close_topic(self.user, topic), after)

    async def reopens_topic(self, topic, *, after=1):
        await self._does(lambda: self._telegram.close_topic(self.user, topic, closed=False), after)

    async def upgrades(self, chat, *, join=None, after=1):
        return await self._does(lambda: self._telegram.upgrade(self.user, chat, join), after, chat)

    async def adds_bot(self, chat, *, after=1):
        async with self._acting(after, chat) as replies:
            self._telegram.add_bot(self.user, chat)
            await self._world.wait(2)  # for the greeting
        return replies

    async def makes_bot(self, status, chat=None, *, after=1):
        """Give the bot a status: "administrator", "member", "restricted", "left" or "kicked"."""
        chat = chat or self.chat
        async with self._acting(after, chat) as replies:
            self._telegram.set_status(self.user, chat, self._telegram.bot, status)
        return replies

    async def kicks_bot(self, chat, *, after=1):
        await self.makes_bot("kicked", chat, after=after)

    async def mutes_bot(self, chat, *, after=1):
        await self.makes_bot("restricted", chat, after=after)

    async def blocks_bot(self, *, after=1):
        await self.makes_bot("kicked", after=after)

    def becomes(self, status, chat):
        """Change this person's status in a group, which the bot learns only by asking."""
        chat.statuses[self.user] = status
