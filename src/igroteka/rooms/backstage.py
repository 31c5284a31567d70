"""What all the rooms of one process share."""

from igroteka.rooms.clock import ServiceClock
from igroteka.rooms.journal import Journal
from igroteka.rooms.limits import Limits
from igroteka.rooms.store import Database
from igroteka.rooms.workers import Workers


class Backstage:
    def __init__(self, database: Database, limits: Limits) -> None:
        self.database = database
        self.limits = limits
        self.journal = Journal(database)
        self.clock = ServiceClock()
        self.workers = Workers(limits)

    async def close(self) -> None:
        await self.journal.close()
        self.workers.close()
