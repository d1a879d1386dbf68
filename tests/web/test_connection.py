"""Windows can deliver a request on a connection that the server has just closed."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import Mock

import pytest
import uvicorn
from starlette.responses import Response
from uvicorn.server import ServerState

from publisher.web.server import Connection


@pytest.mark.parametrize("is_closed", [False, True])
def test_a_request_is_carried_out_only_while_its_connection_is_open(is_closed):
    paths = []

    async def app(scope, receive, send):
        paths.append(scope["path"])
        await Response()(scope, receive, send)

    async def deliver():
        transport = Mock(is_closing=lambda: is_closed, get_extra_info=lambda *_: None)
        state = ServerState()
        connection = Connection(uvicorn.Config(app, log_config=None, ws="none"), state, {})
        connection.connection_made(transport)
        if is_closed:
            connection.shutdown()
        connection.data_received(b"GET /late HTTP/1.1\r\nHost: localhost\r\n\r\n")
        await asyncio.gather(*state.tasks)

    with ThreadPoolExecutor(1) as thread:  # a browser's test may have left a loop in this one
        thread.submit(asyncio.run, deliver()).result()
    assert paths == ([] if is_closed else ["/late"])
