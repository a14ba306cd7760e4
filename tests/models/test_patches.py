"""The parts of httpx and LiteLLM that are patched are still there, and are left as they were found."""

import inspect

import httpx

from playground.models import open_model
from playground.models.hosted import load_litellm
from playground.models.httpx_patch import tapping
from playground.models.tap import Tap
from tests.models.support import ASK
from tests.server import Server


async def test_httpx_is_its_own_again_after_a_call():
    before = httpx.Response.aiter_bytes
    with Server() as server:
        model = open_model(server.spec)
        await model.complete(ASK)
        await model.aclose()
    assert httpx.Response.aiter_bytes is before
    assert before.__module__.startswith("httpx")


async def test_httpx_still_reads_bodies_and_lines_through_the_patched_method():
    assert list(inspect.signature(httpx.Response.aiter_bytes).parameters) == ["self", "chunk_size"]
    sizes = []
    with Server() as server, tapping(Tap(sizes.append, streamed=False)):
        async with httpx.AsyncClient(trust_env=False) as client:
            whole = await client.post(server.url, json={})
            assert sum(sizes) == len(whole.content)
            sizes.clear()
            async with client.stream("POST", server.url, json={"stream": True}) as response:
                lines = [line async for line in response.aiter_lines()]
    assert sum(sizes) == sum(len(line) + 1 for line in lines)


def test_litellm_still_makes_each_chunk_in_one_place():
    wrapper = load_litellm().CustomStreamWrapper
    assert list(inspect.signature(wrapper.chunk_creator).parameters) == ["self", "chunk"]
    assert "self.chunk_creator(" in inspect.getsource(wrapper)
