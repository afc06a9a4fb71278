"""The server's peak memory when strangers from a hundred networks fill every limit at once, under a cap of 1 GiB.

Linux only. Usage: python3 benches/memory.py target/release/amazons
"""

import contextlib
import json
import resource
import socket
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

CAP_BYTES = 1 << 30
SOCKETS, SOCKETS_OF_A_NETWORK = 5900, 90
UPLOADS, UPLOADS_OF_A_NETWORK = 1190, 200
SILENT_CONNECTIONS = 4600
UNREAD_ANSWERS = 12
RECORD_BYTES = 4_190_000
PADDING = "x: " + "x" * 7800
UPGRADE = (
    "GET /api/live HTTP/1.1\r\nconnection: upgrade\r\nupgrade: websocket\r\nsec-websocket-version: 13\r\n"
    f"sec-websocket-key: {'A' * 22}==\r\n{PADDING}"
)
NEW_GAME = json.dumps({"position": "4q/5/5/5/Q4 w", "side": "white", "name": "Anna"}).encode()
SETTLING_SECONDS = 8


class Strangers:
    def __init__(self, port: int) -> None:
        self.port = port
        self.held: list[socket.socket] = []

    def connect(self) -> socket.socket:
        stream = socket.socket()
        stream.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        stream.connect(("127.0.0.1", self.port))
        self.held.append(stream)
        return stream

    def send(self, address: str, head: str, body: bytes = b"") -> socket.socket:
        stream = self.connect()
        # The server may refuse an upload before all of it is sent.
        with contextlib.suppress(ConnectionError):
            stream.sendall(f"{head}\r\nhost: localhost\r\nx-forwarded-for: {address}\r\n\r\n".encode() + body)
        return stream

    def post(self, address: str, route: str, body: bytes) -> socket.socket:
        head = f"POST /api/{route} HTTP/1.1\r\nconnection: close\r\ncontent-length: {len(body)}"
        return self.send(address, head, body)

    def new_game(self) -> str:
        answer = self.post("192.0.2.1", "games", NEW_GAME).makefile().read()
        return str(json.loads(answer.rsplit("\n", 1)[1])["code"])

    def watch(self, code: str) -> None:
        hello = json.dumps({"code": code}).encode()
        masked_text_frame = bytes([0x81, 0x80 | len(hello), 0, 0, 0, 0]) + hello
        for number in range(SOCKETS):
            stream = self.send(f"10.1.{number // SOCKETS_OF_A_NETWORK}.1", UPGRADE)
            stream.recv(4096)
            stream.sendall(masked_text_frame)

    def stall(self) -> None:
        for number in range(UPLOADS):
            length = 60_000 if number % 10 == 0 else 2000
            head = f"POST /api/call HTTP/1.1\r\n{PADDING}\r\ncontent-length: {length}"
            self.send(f"10.2.{number // UPLOADS_OF_A_NETWORK}.1", head, b" " * (length - 1))
        for _ in range(SILENT_CONNECTIONS):
            self.connect().sendall(f"GET / HTTP/1.1\r\n{PADDING}".encode())

    def leave_unread(self, call: bytes) -> None:
        for number in range(UNREAD_ANSWERS):
            threading.Thread(target=self.post, args=(f"10.3.{number}.1", "call", call), daemon=True).start()


def largest_call(program: str, folder: str) -> bytes:
    record = Path(folder, "game.sgf")
    match = [program, "match", "1", "1", "--board", "standard", "--games", "1", "--seed", "1", "-o", str(record)]
    subprocess.run(match, check=True, capture_output=True)
    game = record.read_text()
    return json.dumps({"lang": "en", "call": "read", "document": {"text": game * (RECORD_BYTES // len(game))}}).encode()


def peak_megabytes(pid: int) -> float:
    line = next(line for line in Path(f"/proc/{pid}/status").read_text().splitlines() if line.startswith("VmHWM"))
    return int(line.split()[1]) * 1024 / 1e6


def main(program: str, folder: str) -> None:
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    serve = [program, "serve", "--port", "0", "--data", folder, "--public-url", "https://example.org/"]
    server = subprocess.Popen(serve, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    try:
        resource.prlimit(server.pid, resource.RLIMIT_AS, (CAP_BYTES, CAP_BYTES))
        assert server.stdout
        strangers = Strangers(int(server.stdout.readline().split("/")[2].split(":")[1]))
        call = largest_call(program, folder)
        strangers.post("192.0.2.2", "call", call).makefile("rb").read()
        print(f"after the largest record: {peak_megabytes(server.pid):.0f} MB")
        strangers.watch(strangers.new_game())
        strangers.stall()
        strangers.leave_unread(call)
        time.sleep(SETTLING_SECONDS)
        print(f"with every limit full: {peak_megabytes(server.pid):.0f} MB, and it opens game {strangers.new_game()}")
    finally:
        server.kill()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(sys.argv[1], scratch)
