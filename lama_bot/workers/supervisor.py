"""Starts a job for whatever is due, while this process holds the lease.

Free Redis plans count commands, so the supervisor does not poll. It sleeps until a wake-up or a
known deadline, and reads the due set once a minute in case it has missed a wake-up.
"""

import asyncio
import logging
from collections import Counter
from collections.abc import Callable
from contextlib import suppress

from cachetools import TTLCache

from lama_bot.outside import expiring, monotonic, wait_for
from lama_bot.store import keys
from lama_bot.store.formats import LaterRelease
from lama_bot.store.link import meter
from lama_bot.store.link.connection import Unavailable
from lama_bot.store.link.meter import Charge
from lama_bot.store.schedule import Displaced
from lama_bot.store.wake_ups import SILENCE_SECONDS, Subscription, WakeUp
from lama_bot.workers.agenda import Agenda, Scanner
from lama_bot.workers.jobs import RETRY_SECONDS, Job, Priority, Runtime
from lama_bot.workers.lease import Lease, Renewal
from lama_bot.workers.reply_job import ReplyJob
from lama_bot.workers.table_job import TableJob

log = logging.getLogger(__name__)

# The job class for each key prefix.
JOBS: dict[str, type[Job]] = {keys.of_room(""): TableJob, keys.OUTBOX: ReplyJob}

TRIES = 3
DRAIN_SECONDS = 2
HANDOVER_SECONDS = 2
PAYER_SECONDS, MOST_PAYERS = 900, 5000


class Supervisor:
    def __init__(
        self,
        runtime: Runtime,
        lease: Lease,
        subscription: Subscription,
        is_frugal: Callable[[], bool],
        on_verdict: Callable[[], None],
    ) -> None:
        self.is_listening = False
        self.jobs: dict[str, Job] = {}
        self._runtime, self._lease, self._subscription = runtime, lease, subscription
        self._on_verdict = on_verdict
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._agenda = Agenda(on_alarm=self._wake)
        self._scanner = Scanner(runtime, self._agenda, self._wake, is_frugal)
        self._failures: Counter[str] = Counter()
        self._attention = asyncio.Event()
        self._stands_by = False
        self._has_unannounced_replies = False
        # A job's commands are charged to the last person who gave it work, and the lease's to the
        # last person who gave any job work.
        self._payers: TTLCache[str, Charge] = expiring(PAYER_SECONDS, MOST_PAYERS)
        self._latest_payer: Charge | None = None
        runtime.store.subscribe(self._on_own_wake_up)

    async def run(self) -> None:
        """Work until cancelled, then hand over."""
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._listen())
                tasks.create_task(self._runtime.intake_health.run())
                meter.charge_to(lambda: self._latest_payer)
                while True:
                    self._attention.clear()
                    try:
                        await wait_for(self._attention, await self._step() - monotonic())
                    except Unavailable:
                        self._lease.force_full_claim()
                        await asyncio.sleep(RETRY_SECONDS)
        finally:
            await self._hand_over()

    async def _listen(self) -> None:
        while True:
            await self._subscription.listen(self._hear)
            self.is_listening = False
            await asyncio.sleep(RETRY_SECONDS)

    def _hear(self, wake_up: WakeUp) -> None:
        self.is_listening = True
        if not wake_up.key:
            self._look_afresh()
        elif wake_up.key == keys.NEW_VERDICT:
            self._on_verdict()
        elif wake_up.key != keys.LEASE:
            self._wake(wake_up)
        elif wake_up.new_holder != self._runtime.schedule.holder:
            self._lease.force_full_claim()
            self._attention.set()

    def _on_own_wake_up(self, wake_up: WakeUp) -> None:
        if not wake_up.is_turn_seen and (payer := meter.payer()):  # That only follows a save.
            self._payers[wake_up.key] = self._latest_payer = payer
        self._wake(wake_up)

    def _wake(self, wake_up: WakeUp) -> None:
        if job := self.jobs.get(wake_up.key):
            job.wake(wake_up)
            return
        self._has_unannounced_replies |= wake_up.is_own
        if wake_up.key == keys.OUTBOX:
            self._scanner.outbox_is_unread = True
        elif not self._stands_by:
            self._agenda.add(wake_up)
        self._attention.set()

    def _look_afresh(self) -> None:
        """Wake-ups may have been missed, so check the lease, the due set and every job again."""
        self._lease.force_full_claim()
        self._scanner.look_again()
        self._attention.set()
        for key, job in self.jobs.items():
            job.wake(WakeUp(key))

    async def _step(self) -> float:
        """Returns the monotonic time of the next step."""
        scanner = self._scanner
        if scanner.is_time_to_scan:
            self._stands_by = False
            await scanner.scan(self.jobs, skipped=len(self._failures))
        if self._stands_by:
            await self._announce_replies()
            return scanner.scan_at
        has_work = self._agenda.has_work or self.jobs or self._lease.is_unclaimed
        if has_work and not await self._start_jobs():
            return 0
        if scanner.outbox_is_unread:  # After the tables, whose players may be waiting.
            await scanner.read_outbox()
            return 0
        return min(scanner.scan_at, self._lease.renew_at) if has_work else scanner.scan_at

    async def _start_jobs(self) -> bool:
        """False if another process holds the lease."""
        if not await self._hold_the_lease():
            return False
        self._has_unannounced_replies = False
        bulk_jobs = sum(job.priority is not Priority.LIVE for job in self.jobs.values())
        for key, priority, wake_ups in self._agenda.take(bulk_jobs):
            self._start(key, priority, wake_ups)
        # A ping would double the cost of a short reply, so replies need one only if they last.
        long_ago = monotonic() - SILENCE_SECONDS
        if any(
            isinstance(job, TableJob) or job.started_at < long_ago for job in self.jobs.values()
        ):
            self._subscription.rely_on()
        return True

    async def _hold_the_lease(self) -> bool:
        """Renew the lease. If it had expired, restart the jobs, whose data may be out of date."""
        renewal = await self._lease.renew()
        if renewal is Renewal.REFUSED:
            self._stands_by = True
            self._scanner.look_again(at=self._lease.free_at)
            self._agenda.clear()
            self._drop_jobs()
            return False
        if renewal is Renewal.TAKEN_OVER or (renewal is Renewal.AFTER_A_GAP and self.jobs):
            self._agenda.drop_replies()
            self._scanner.look_again()
            for key, job in self.jobs.items():
                self._agenda.add(WakeUp(key, is_bulk=job.priority is not Priority.LIVE))
            await self._put_jobs_back()
        if renewal is not Renewal.UNBROKEN:
            self._lease.start_sending()
        return True

    async def _announce_replies(self) -> None:
        if self._has_unannounced_replies:
            self._has_unannounced_replies = False
            try:
                await self._runtime.store.outbox.announce()
            except Unavailable:
                self._has_unannounced_replies = True
                raise

    def _start(self, key: str, priority: Priority, wake_ups: list[WakeUp]) -> None:
        kind = next((kind for start, kind in JOBS.items() if key.startswith(start)), TableJob)
        self.jobs[key] = job = kind(key, self._runtime, priority, self._attention.set)
        for wake_up in wake_ups:
            job.wake(wake_up)
        self._tasks[key] = asyncio.create_task(self._attend(job))

    async def _attend(self, job: Job) -> None:
        meter.charge_to(lambda: self._payers.get(job.key))
        try:
            await job.run()
            del self._failures[job.key]
        except Displaced:
            self._lease.force_full_claim()
            job.next_due = self._runtime.outside.now() + RETRY_SECONDS
        except LaterRelease:  # The key stays in the due set, where the later release finds it.
            self._failures[job.key], job.next_due = 1, None
        except Exception:
            await self._count_failure(job)
        del self.jobs[job.key], self._tasks[job.key]
        if job.next_due:
            self._scanner.expect(job.key, job.next_due)
        else:  # Whoever gives it work again pays for that.
            self._payers.pop(job.key, None)
        if self._agenda.has_backlog or self._scanner.more_is_due:
            self._attention.set()

    async def _count_failure(self, job: Job) -> None:
        self._failures[job.key] += 1
        failures = self._failures[job.key]
        gives_up = failures >= TRIES
        if failures == TRIES:
            log.exception("%s is given up until its next change", job.subject)
        job.next_due = None if gives_up else self._runtime.outside.now() + failures
        with suppress(Unavailable, Displaced):
            await job.hand_over()
            if gives_up:
                await self._runtime.schedule.give_up(job.key)

    def _drop_jobs(self) -> None:
        for task in self._tasks.values():
            task.cancel()
        self._tasks.clear()
        self.jobs.clear()

    async def _put_jobs_back(self) -> None:
        """End every job, and save what it has shown."""
        jobs, tasks = list(self.jobs.values()), list(self._tasks.values())
        self._drop_jobs()
        with suppress(TimeoutError):
            async with asyncio.timeout(HANDOVER_SECONDS):
                await asyncio.gather(*tasks, return_exceptions=True)
                await asyncio.gather(*(job.hand_over() for job in jobs), return_exceptions=True)

    async def _hand_over(self) -> None:
        """Wait for running calls, save what the chats show, and release the lease."""
        self._stands_by = True
        self._lease.stop_sending()
        await self._runtime.budget.drain(DRAIN_SECONDS)
        self._agenda.clear()
        await self._put_jobs_back()
        with suppress(Unavailable, TimeoutError):
            async with asyncio.timeout(HANDOVER_SECONDS):
                await self._lease.release()
