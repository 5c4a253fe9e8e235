"""Telling a certificate that can't be verified from a network that is down."""

import asyncio
import shutil
import socket
import ssl
import subprocess
import sys

import aiohttp
import pytest

from bot.hosting.login import NotConnected, logged_in, why_not_connected
from tests.loopback.server import TOKEN


async def failure_at(port, monkeypatch):
    monkeypatch.setattr("discord.http.Route.BASE", f"https://127.0.0.1:{port}/api")
    with pytest.raises(NotConnected) as raised:
        async with logged_in(TOKEN):
            pass
    return str(raised.value)


@pytest.mark.needs(shutil.which("openssl"), "openssl")
async def test_a_self_signed_certificate_is_not_blamed_on_the_network(tmp_path, monkeypatch):
    command = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes"
        " -subj /CN=127.0.0.1 -keyout key.pem -out certificate.pem"
    )
    await asyncio.to_thread(subprocess.run, command.split(), cwd=tmp_path, check=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(tmp_path / "certificate.pem", tmp_path / "key.pem")
    loop = asyncio.get_running_loop()
    async with await loop.create_server(asyncio.Protocol, "127.0.0.1", 0, ssl=context) as server:
        reason = await failure_at(server.sockets[0].getsockname()[1], monkeypatch)
    assert "can't verify Discord's certificate (self" in reason
    assert "network" not in reason


async def test_a_refused_connection_is_not_blamed_on_a_certificate(monkeypatch):
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        reason = await failure_at(not_listening.getsockname()[1], monkeypatch)
    assert "Check the network" in reason
    assert "certificate" not in reason.lower()


@pytest.mark.parametrize(
    ("platform", "code", "advice"),
    [
        ("darwin", 20, "Install Certificates.command"),
        ("win32", 20, "Edge"),
        ("linux", 20, "ca-certificates"),
        ("linux", 9, "date and time"),
    ],
)
def test_the_advice_fits_the_system_and_the_fault(monkeypatch, platform, code, advice):
    error = ssl.SSLCertVerificationError()
    error.verify_code, error.verify_message = code, "a reason"
    with monkeypatch.context() as patched:
        patched.setattr(sys, "platform", platform)
        reason = why_not_connected(aiohttp.ClientConnectorCertificateError(None, error))
    assert advice in reason
