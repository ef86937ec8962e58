import asyncio
import json
import os
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import httpx
import pytest
from mcp import ClientSession
from mcp.client.streamable_http import streamable_http_client
from servers import BIN, free_port, lamogen_server, running


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    with lamogen_server(tmp_path_factory.mktemp("served")) as address:
        yield address


def client(address, secret=None, **options):
    headers = {"authorization": f"Bearer {secret * 16}"} if secret else {}
    return httpx.Client(base_url=f"{address}/api", headers=headers, timeout=120, trust_env=False, **options)


def started(visitor, text):
    path = f"/conversations/{visitor.post('/conversations').json()['id']}"
    assert visitor.post(f"{path}/turns", json={"text": text}).json()["status"] == "done"
    return path


def test_a_program_generates_edits_and_downloads(address):
    guest = client(address)
    path = started(guest, "walk 3 steps")
    assert "5 steps" in guest.post(f"{path}/turns", json={"text": "two more steps"}).json()["facts"]
    motion = guest.get(f"{path}/turns/2/motion.bvh", params={"fps": 30, "bones": "mixamo"})
    assert "mixamorig:Hips" in motion.text
    assert guest.post(f"{path}/imports", params={"name": "../../mine.BVH"}, content=motion.content).json()["take"] == 3
    assert guest.get("/conversations").json() == []
    assert guest.get(f"{path}/turns/2/motion.exe").status_code == 400
    assert guest.post(f"{path}/turns", json={}).status_code == 400


def test_one_visitor_sees_nothing_of_anothers(address):
    ann, bob = client(address, "a"), client(address, "b")
    path = started(ann, "wave")
    ann.post(f"{path}/turns", json={"text": "call that the zorp"})
    ann.put("/rig", content=ann.get(f"{path}/turns/1/motion.glb").content).raise_for_status()
    for other in (bob, client(address)):
        attempts = [
            other.get(path),
            other.get(f"{path}/turns/1/motion.bvh"),
            other.get(f"{path}/turns/1/still.png"),
            other.post(f"{path}/turns", json={"text": "jump"}),
            other.patch(path, json={"title": "x"}),
            other.delete(path),
        ]
        assert [response.status_code for response in attempts] == [404] * 6
        assert "zorp" not in other.get("/actions").text
        assert other.get("/body.glb").content != ann.get("/body.glb").content
    assert (len(ann.get("/conversations").json()), bob.get("/conversations").json()) == (1, [])
    assert "zorp" in ann.get("/actions").text


@pytest.mark.parametrize(
    "headers",
    [
        {"origin": "https://other.example"},
        {"origin": "null"},
        {"host": "other.example"},
        {"sec-fetch-site": "same-site"},
    ],
)
def test_another_origin_is_refused(address, headers):
    assert client(address).post("/conversations", headers=headers).status_code == 403


def test_gradios_file_routes_are_closed(address):
    assert httpx.post(f"{address}/gradio_api/upload", files={"files": b"x"}, trust_env=False).status_code == 404


def test_twenty_people_at_once_get_their_own_replies(address):
    def converse(count):
        visitor = client(address, chr(ord("c") + count))
        return visitor.post(f"{started(visitor, f'walk {count} steps')}/turns", json={"text": "slower"}).json()["facts"]

    with ThreadPoolExecutor(20) as pool:
        assert [int(facts.split()[0]) for facts in pool.map(converse, range(1, 21))] == list(range(1, 21))


def test_an_mcp_client_generates_and_edits(address):
    async def converse():
        async with (
            streamable_http_client(f"{address}/gradio_api/mcp/") as streams,
            ClientSession(*streams[:2]) as session,
        ):
            await session.initialize()

            async def call(tool, **arguments):
                return (await session.call_tool(tool, arguments)).content[0].text

            id = json.loads(await call("animate", text="jump twice"))["conversation"]
            return json.loads(await call("animate", text="just once", conversation=id)), await call(
                "export", conversation=id
            )

    turn, file = asyncio.run(converse())
    assert (turn["turn"], "1 jump" in turn["reply"], file[:9]) == (2, True, "HIERARCHY")


def test_two_replicas_share_postgres_and_chroma_behind_a_login(need, tmp_path):
    programs = need(sorted(Path("/usr/lib/postgresql").glob("*/bin")), "PostgreSQL")[-1]
    user = {"user": "postgres"} if os.geteuid() == 0 else {}
    with ExitStack() as stack:
        folder, ports = stack.enter_context(tempfile.TemporaryDirectory()), (free_port(), free_port())
        Path(folder).chmod(0o777)
        subprocess.run(
            [programs / "initdb", "-U", "test", f"{folder}/data"], check=True, capture_output=True, cwd=folder, **user
        )
        postgres = [programs / "postgres", "-D", f"{folder}/data", "-p", ports[0], "-k", folder, "-h", "127.0.0.1"]
        stack.enter_context(running(postgres, ports[0], cwd=folder, **user))
        chroma = stack.enter_context(
            running(
                [BIN / "chroma", "run", "--path", tmp_path / "chroma", "--host", "127.0.0.1", "--port", ports[1]],
                ports[1],
            )
        )
        settings = {
            "database_url": f"postgresql://test@127.0.0.1:{ports[0]}/postgres",
            "chroma": chroma,
            "users": "ann:a,bob:b",
        }
        replicas = [stack.enter_context(lamogen_server(tmp_path / name, **settings)) for name in "12"]
        one, two = (client(replica, auth=("ann", "a")) for replica in replicas)
        path = started(one, "walk 2 steps")
        with ThreadPoolExecutor(2) as pool:
            list(
                pool.map(lambda replica: replica.post(f"{path}/turns", json={"text": "one more step"}), [two, one] * 2)
            )
        assert "6 steps" in two.get(path).json()["turns"][-1]["facts"]
        one.post(f"{path}/turns", json={"text": "call that the zorp"})
        assert "zorp" in two.get("/actions").text
        assert "clap" in two.get("/actions", params={"q": "applauding a show"}).text
        assert (
            httpx.get(
                f"{chroma}/api/v2/tenants/default_tenant/databases/default_database/collections_count", trust_env=False
            ).json()
            == 1
        )
        assert client(replicas[0], auth=("bob", "b")).get(path).status_code == 404
        assert [client(replicas[0], auth=auth).get(path).status_code for auth in (None, ("ann", "b"), ("eve", ""))] == [
            401
        ] * 3
