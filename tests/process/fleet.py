"""Several real workers behind a load balancer that picks one at random, dead or alive."""

import asyncio
import random

from tests.process.postgres import free_port
from tests.process.running import READY, Running

SENDS, STOPPED_SENDING = "This worker sends", "This worker has stopped sending"


class Fleet:
    """`async with Fleet(server, folder, url, 3) as fleet` starts them all at the same moment."""

    def __init__(self, server, folder, database_url, size):
        self.server, self.telegram, self.database_url = server, server.telegram, database_url
        self.rng = random.Random(24)
        listens = [f"127.0.0.1:{free_port()}" for _ in range(size)]
        self.addresses = [f"http://{listen}/telegram" for listen in listens]
        shared = {
            "database_url": database_url,
            "webhook_url": self.addresses[0],
            "webhook_secret": "known-to-all",
            "messages_per_second": 1e6,
        }
        self.workers = [Running(server, folder, listen=listen, **shared) for listen in listens]
        server.webhook_client.target = lambda: self.rng.choice(self.addresses)

    async def __aenter__(self):
        try:
            for worker in self.workers:
                worker.launch()
            for worker in self.workers:
                await worker.says(READY, 60)
            await self.server.until(lambda: self.telegram.api.counts["getWebhookInfo"])
            await self.server.until(lambda: self.senders)
        except BaseException as error:
            await self.__aexit__(type(error), error)
            raise
        return self

    async def __aexit__(self, _, error, *__):
        if error:
            error.add_note(f"The workers' logs:\n{self.log}")
        await asyncio.gather(*(worker.kill() for worker in self.workers))

    @property
    def senders(self):
        """The living workers that believe that they send."""
        alive = (worker for worker in self.workers if worker.alive)
        return [each for each in alive if each.log.rfind(SENDS) > each.log.rfind(STOPPED_SENDING)]

    @property
    def log(self):
        return "".join(worker.log for worker in self.workers)


async def command(server, folder, *arguments, **settings):
    """Run `twentyfour` to its end. Returns its exit status and all that it printed."""
    running = Running(server, folder, **settings)
    running.command[1:] = map(str, arguments)
    try:
        return await running.launch().ended(120), running.log
    finally:
        await running.kill()
