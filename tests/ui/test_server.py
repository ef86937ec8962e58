import asyncio
import base64
import json
import os
import re
import select
import socket
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import ExitStack
from ctypes.util import find_library
from importlib.util import find_spec
from pathlib import Path

import httpx
import pytest
from mcp import ClientSession
from mcp.client.streamable_http import streamable_http_client
from servers import BIN, free_port, lamogen_server, running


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
    assert "no option 'loop'" in guest.get(f"{path}/turns/2/motion.bvh?loop=1").json()["error"]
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


def over_mcp(address, tool, headers=None, **arguments):
    async def call():
        async with (
            httpx.AsyncClient(headers=headers, timeout=120, trust_env=False) as http,
            streamable_http_client(f"{address}/gradio_api/mcp/", http_client=http) as streams,
            ClientSession(*streams[:2]) as session,
        ):
            await session.initialize()
            return (await session.call_tool(tool, arguments)).content[0].text

    return asyncio.run(call())


def test_an_mcp_client_generates_and_edits_whatever_address_the_first_one_named(address):
    with socket.create_server(("127.0.0.1", 0)) as elsewhere:
        named = {"host": f"127.0.0.1:{elsewhere.getsockname()[1]}"}
        assert json.loads(over_mcp(address, "animate", named, text="bow"))["status"] == "done"
        mine = {"authorization": f"Bearer {'m' * 16}"}
        id = json.loads(over_mcp(address, "animate", mine, text="jump twice"))["conversation"]
        assert not select.select([elsewhere], [], [], 0)[0]
    turn = json.loads(over_mcp(address, "animate", mine, text="just once", conversation=id))
    assert (turn["turn"], "1 jump" in turn["reply"]) == (2, True)
    assert over_mcp(address, "export", mine, conversation=id).startswith("HIERARCHY")
    assert "no such conversation" in over_mcp(address, "export", conversation=id)
    (label,) = json.loads(over_mcp(address, "animate", mine, text="walk two steps", conversation=id))["offers"]
    turn = json.loads(over_mcp(address, "animate", mine, text=label, conversation=id))
    assert (turn["offers"], "1 jump" in turn["reply"], "2 steps" in turn["reply"]) == ([], True, True)


@pytest.mark.parametrize("given", ["Bearer short", "Bearer", "Token " + "a" * 20, "Basic YTpi"])
def test_credentials_that_are_no_secret_are_refused(address, given):
    response = client(address).post("/conversations", headers={"authorization": given})
    assert (response.status_code, "16 characters" in response.text) == (401, True)


@pytest.mark.parametrize("cookie", ["my@lamogen=1", 'lamogen="', "=;;lamogen", "lamogen=é".encode()])
def test_another_programs_cookie_is_passed_over(address, cookie):
    assert client(address).post("/session", json={}, headers={"cookie": cookie}).json()["guest"]


def test_lamogen_opens_its_owners_browser_and_nobody_else_becomes_the_owner(tmp_path):
    opened, port = tmp_path / "opened", free_port()
    (browser := tmp_path / "browser").write_text(f'#!/bin/sh\necho "$1" > {opened}.part && mv {opened}.part {opened}')
    browser.chmod(0o755)
    environment = os.environ | {
        "LAMOGEN_HOME": str(tmp_path),
        "BROWSER": str(browser),
    }
    with running([BIN / "lamogen", "--port", port], port, env=environment) as address:
        first, owner, late = client(address), client(address), client(address)
        assert first.post("/session", json={}).json()["guest"]
        owner.post("/session", json={})
        early = started(owner, "jump")
        owner.post(f"{early}/turns", json={"text": "call that zorp"})
        while not opened.exists():
            time.sleep(0.05)
        ticket = opened.read_text().strip().removeprefix(f"{address}/#key=")
        assert ticket != (tmp_path / "key").read_text()
        assert not owner.post("/session", json={"key": ticket}).json()["guest"]
        assert late.post("/session", json={"key": ticket}).json()["guest"]
        started(owner, "zorp twice")
        assert [len(each.get("/conversations").json()) for each in (first, owner, late)] == [0, 2, 0]
        assert not late.post("/session", json={"key": (tmp_path / "key").read_text()}).json()["guest"]

        assert first.get("/actions", params={"q": "Cartwheel"}).json()[0]["name"] == "cartwheel"
        assert "clap" in [each["name"] for each in first.get("/actions", params={"q": "applauding a show"}).json()]


def test_a_rig_that_cannot_be_shown_replaces_nothing(address):
    ann = client(address, "r")
    good = ann.get(f"{started(ann, 'wave')}/turns/1/motion.glb").content
    ann.put("/rig", content=good).raise_for_status()
    worn = ann.get("/body.glb").content
    assert "truncated" in ann.put("/rig", content=good[:5000]).json()["error"]
    assert "Skull" in ann.patch("/rig", json={"bones": {"head": "Skull"}}).json()["error"]
    assert ann.get("/body.glb").content == worn


def test_an_export_stops_when_its_client_leaves(address, need):
    need(find_library("EGL"), "EGL")
    ann = client(address, "e")
    path = started(ann, "walk for 290 seconds")
    with pytest.raises(httpx.ReadTimeout):
        ann.get(f"{path}/turns/1/motion.mp4", timeout=3)
    # There is one renderer, and the film would keep it for several minutes.
    assert ann.get(f"{path}/turns/1/motion.png", timeout=60).status_code == 200


def test_hours_of_motion_for_some_leave_room_for_others_and_stay_under_3_gb(tmp_path, need):
    need(Path("/proc/self/status").exists(), "/proc")
    with lamogen_server(tmp_path) as address, ThreadPoolExecutor(40) as pool:
        ann, bob, cat = (client(address, name) for name in "abc")
        hers, his = started(ann, "wave"), started(bob, "wave")
        hours = [
            pool.submit(who.post, f"{path}/turns", json={"text": "start over: walk for an hour"})
            for who, path in ((ann, hers), (bob, his))
        ]
        time.sleep(1)
        queued = [pool.submit(ann.post, f"{hers}/turns", json={"text": "help" * 2000}) for _ in range(34)]
        assert next(as_completed(queued)).result().status_code == 429
        started(cat, "jump")
        ann.post(f"{hers}/stop")
        assert {each.result().status_code for each in hours} <= {200, 400}
        assert bob.post(f"{his}/turns", json={"text": "raise the left arm"}).json()["status"] == "done"
        assert bob.get(f"{his}/turns/3/motion.bvh", params={"fps": 120}).status_code == 413
        peak_kb = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{lamogen_server.pid}/status").read_text())[1]
    assert int(peak_kb) < 3e6 / 1.024


def test_two_replicas_share_postgres_and_chroma_behind_a_login(need, tmp_path):
    need(find_spec("psycopg"), "the postgres extra")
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
        login = {"authorization": "Basic " + base64.b64encode(b"ann:a").decode()}
        assert over_mcp(replicas[1], "export", login, conversation=path.split("/")[-1]).startswith("HIERARCHY")
        one.post(f"{path}/turns", json={"text": "then jump twice"})
        one.post(f"{path}/turns", json={"text": "mirror it"})
        assert one.post(f"{path}/turns", json={"text": "remove"}).json()["asks"]
        assert "step" not in two.post(f"{path}/turns", json={"text": "the walk"}).json()["facts"]
        assert client(replicas[0], auth=("bob", "b")).get(path).status_code == 404
        assert [client(replicas[0], auth=auth).get(path).status_code for auth in (None, ("ann", "b"), ("eve", ""))] == [
            401
        ] * 3
