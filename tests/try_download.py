"""Uses a built program as its first users will: a game, a match between programs, and a class.

Usage: try_download.py ARCHIVE_OR_PROGRAM [RUNNER], where the runner of a Windows program on Linux is `wine`.
"""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
from pathlib import Path

PATIENCE = 120
# A Windows program's output is UTF-8 too.
TEXT = {"encoding": "utf-8", "errors": "replace"}


def until(what, probe):
    deadline = time.monotonic() + PATIENCE
    while not (found := probe()):
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.1)
    return found


def start(*arguments):
    return subprocess.Popen([*COMMAND, *arguments, "--lang", "en"], stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, **TEXT)


def run(*arguments, typed=""):
    return subprocess.run([*COMMAND, *arguments, "--lang", "en"], input=typed, stdout=subprocess.PIPE, check=True, timeout=PATIENCE, **TEXT).stdout


def play_a_game():
    shown = run("play", "--white", "human", "--black", "best", "--position", "Q1q/3 w", typed="a2-a1/a2\nresign\n")
    assert "Black wins" in shown, shown


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def is_taken(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def write_bot(port):
    """A bot that starts a child, which holds a port for as long as it lives. Returns its command."""
    Path("bots", "mine").mkdir(parents=True)
    shutil.copy(PROGRAM, Path("bots", "mine"))
    child = f"serve --no-open --port {port} --data child"
    if PROGRAM.suffix != ".exe":
        Path("bot.sh").write_text(f"bots/mine/amazons {child} >/dev/null 2>&1 &\nexec bots/mine/amazons engine\n")
        return "uci:sh bot.sh"
    Path("bots", "mine", "bot.bat").write_text(f'@start /b "" bots\\mine\\amazons.exe {child} >nul\n@bots\\mine\\amazons.exe engine\n')
    return r"uci:cmd /c bots\mine\bot.bat"


def run_a_match():
    port = free_port()
    bot = write_bot(port)
    other = "uci:" + ("\\" if PROGRAM.suffix == ".exe" else "/").join(["bots", "mine", PROGRAM.name]) + " engine"
    terms = ["--board", "7x7", "--games", "4", "--time", "0.3", "--margin", "30", "--threads", "1"]
    match = start("match", bot, other, *terms, "--json", "-o", "games.sgf")
    try:
        until("the bot's child", lambda: is_taken(port))
        first = json.loads(match.stdout.readline())
        assert run("convert", "games.sgf", "--to", "fen").splitlines()[0] == first["position"]
        assert match.poll() is None, "the games were to be read while the match was writing them"
        result = json.loads(match.communicate(timeout=PATIENCE)[0].splitlines()[-1])
    finally:
        match.terminate()
    assert (result["games"], result["forfeits"]) == (4, [0, 0]), result
    until("the end of the bot's child", lambda: not is_taken(port))


def serve_a_class():
    server = start("serve", "--no-open", "--port", "0", "--data", "data")
    try:
        address = re.search(r"http://\S+/", server.stdout.readline())[0]
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))

        def ask(path, body=None, token=None):
            headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {token}"} if token else {})
            data = None if body is None else json.dumps(body).encode()
            return direct.open(urllib.request.Request(address + path, data, headers), timeout=PATIENCE).read().decode()

        assert "<title>" in ask("")
        teacher = json.loads(ask("api/classes", {}))
        child = json.loads(ask(f"api/classes/{teacher['code']}/join", {"name": "Аня"}))
        [knock] = json.loads(ask(f"api/rooms/{teacher['code']}", token=teacher["token"]))["teacher"]["knocks"]
        admission = {"do": "admit", "admissions": [{"knock": knock["id"], "seat": {"new": "Аня"}}]}
        ask(f"api/classes/{teacher['code']}/instruct", admission, teacher["token"])
        assert "Аня" in ask(f"api/rooms/{teacher['code']}", token=child["token"])
        assert teacher["code"] in run("classes", "--data", "data").replace(" ", "")
    finally:
        server.kill()
        server.wait()


with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
    PROGRAM = Path(sys.argv[1]).resolve()
    if PROGRAM.suffix in (".zip", ".gz"):
        shutil.unpack_archive(PROGRAM, Path(folder, "download"))
        [PROGRAM] = [path for path in Path(folder).rglob("amazons*") if path.name in ("amazons", "amazons.exe")]
    COMMAND = [*sys.argv[2:], PROGRAM]
    os.environ["HOME" if sys.platform == "darwin" else "XDG_DATA_HOME"] = folder
    before = Path.cwd()
    os.chdir(folder)
    for trial in (play_a_game, run_a_match, serve_a_class):
        trial()
        print("ok:", trial.__name__)
    os.chdir(before)
