"""Prometheus metrics and a health check, over HTTP."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web
from prometheus_client import (
    CONTENT_TYPE_LATEST,
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    generate_latest,
)

from bot.app import Bunchbot
from bot.config import ConfigError

_SECONDS = (0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3)


@asynccontextmanager
async def serving_metrics(bot: Bunchbot, host: str, port: int) -> AsyncIterator[None]:
    registry, queue = CollectorRegistry(), bot.delivery.queue
    ProcessCollector(registry=registry)
    answers = Histogram(
        "bunchbot_answer_seconds",
        "Time to answer an interaction",
        ["outcome"],
        registry=registry,
        buckets=_SECONDS,
    )
    changes = Counter(
        "bunchbot_changes", "Stored changes to tables", ["variant"], registry=registry
    )
    live = Gauge("bunchbot_live_tables", "Lobbies and running games", registry=registry)
    waiting = Gauge(
        "bunchbot_requests_waiting", "Messages queued under the rate limit", registry=registry
    )
    requests = Counter("bunchbot_requests", "Requests made under the rate limit", registry=registry)
    pages = Gauge("bunchbot_open_pages", "Open pages of the live table", registry=registry)
    pages.set_function(lambda: bot.service.presence.open_pages)
    waiting.set_function(lambda: queue.waiting)
    bot.router.observers.append(lambda outcome, seconds: answers.labels(outcome).observe(seconds))
    bot.service.tables.watchers.append(lambda table: changes.labels(table.variant).inc())
    counted = 0

    async def metrics(_: web.Request) -> web.Response:
        nonlocal counted
        requests.inc(queue.sent - counted)
        counted = queue.sent
        live.set(await bot.service.store.tables.count_live())
        return web.Response(
            body=generate_latest(registry), headers={"Content-Type": CONTENT_TYPE_LATEST}
        )

    async def health(_: web.Request) -> web.Response:
        if fault := await bot.fault():
            return web.Response(status=503, text=f"{fault}\n")
        return web.Response(text="ok\n")

    app = web.Application()
    app.add_routes([web.get("/metrics", metrics), web.get("/health", health)])
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except OSError as error:
            raise ConfigError(
                f"metrics_port: can't listen on {host}:{port} ({error.strerror}). Pick another."
            ) from None
        yield
    finally:
        await runner.cleanup()
