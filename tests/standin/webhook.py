"""Delivery of updates to a webhook: in order for each chat, and again until they are taken."""

import asyncio
from collections import deque

import aiohttp
from yarl import URL

SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"


class WebhookClient:
    """Posts to loopback only. Its back-off is Telegram's in miniature: from 50 ms up to 1 s."""

    def __init__(self, telegram, target=None):
        self.telegram = telegram
        self.target = target or (lambda: telegram.webhook["url"])
        self.failures = 0
        self._queues, self._taken = {}, set()

    async def run(self):
        timeout = aiohttp.ClientTimeout(total=10)
        async with (
            aiohttp.ClientSession(timeout=timeout) as self._http,
            asyncio.TaskGroup() as tasks,
        ):
            registered = None
            while await self.telegram.stirred.wait():
                self.telegram.stirred.clear()
                if self.telegram.webhook is None:
                    continue
                if self.telegram.webhook is not registered:
                    registered = self.telegram.webhook
                    self._connections = asyncio.Semaphore(registered.get("max_connections", 40))
                self._dispatch(tasks)

    def _dispatch(self, tasks):
        for update in self.telegram.updates:
            if update["update_id"] not in self._taken:
                self._taken.add(update["update_id"])
                if (key := _queue_key(update)) not in self._queues:
                    self._queues[key] = deque()
                    tasks.create_task(self._drain(key))
                self._queues[key].append(update)

    async def _drain(self, key):
        queue = self._queues[key]
        while queue:
            await self._deliver(queue[0])
            self._taken.discard(queue.popleft()["update_id"])
        del self._queues[key]

    async def _deliver(self, update):
        pause, pending = 0.05, self.telegram.updates
        while self.telegram.webhook and update in pending:
            if await self.post(update) in range(200, 300):
                if update in pending:
                    pending.remove(update)
                return
            await asyncio.sleep(pause)
            pause = min(2 * pause, 1)
            self.telegram.expire_updates()

    async def post(self, update):
        """Post one update, new or not. Gives the HTTP status, or None if there was no response."""
        url, secret = URL(self.target()), self.telegram.webhook.get("secret_token")
        if url.host not in ("127.0.0.1", "localhost", "::1"):
            return self._failed("Failed to resolve host: the stand-in reaches only loopback")
        options = {"headers": {SECRET_HEADER: secret} if secret else {}, "allow_redirects": False}
        try:
            async with self._connections, self._http.post(url, json=update, **options) as response:
                await response.read()
        except (aiohttp.ClientError, TimeoutError):
            return self._failed("Connection refused")
        if response.status >= 300:
            self._failed(f"Wrong response from the webhook: {response.status} {response.reason}")
        return response.status

    def _failed(self, reason):
        self.failures += 1
        date = int(self.telegram.clock())
        self.telegram.webhook_error = {"last_error_date": date, "last_error_message": reason}


def _queue_key(update):
    """Messages keep their order within a chat, and taps within a user."""
    match update:
        case {"callback_query": {"from": {"id": user_id}}}:
            return "taps", user_id
        case {"message": {"chat": {"id": chat_id}}} | {"edited_message": {"chat": {"id": chat_id}}}:
            return "messages", chat_id
        case {"my_chat_member": {"chat": {"id": chat_id}}}:
            return "status", chat_id
    return "alone", update["update_id"]
