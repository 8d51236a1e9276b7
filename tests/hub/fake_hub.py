"""As much of the Hub's HTTP interface as pushing and loading need, on a loopback port."""

import json
import re
from base64 import b64decode
from dataclasses import dataclass, field
from hashlib import sha1, sha256
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import unquote, urlsplit

from huggingface_hub import RepoCard

TOKEN = "hf_onlyForTheLoopbackHub"
_LARGE = (".safetensors", ".parquet", ".woff2")


@dataclass
class Repo:
    private: bool
    sdk: str | None = None
    files: dict[str, bytes] = field(default_factory=dict)
    commits: int = 1

    @property
    def sha(self) -> str:
        return f"{self.commits:040x}"

    def oid(self, name: str) -> str | None:
        if (data := self.files.get(name)) is None:
            return None
        return sha256(data).hexdigest() if name.endswith(_LARGE) else sha1(b"blob %d\0" % len(data) + data).hexdigest()


class FakeHub(ThreadingHTTPServer):
    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.repos: dict[tuple[str, str], Repo] = {}  # by type and id
        self.large_files: dict[str, bytes] = {}
        self.requests: list[str] = []
        self.refuses_commits_to: str | None = None
        self.is_free_account = False
        self.outages: set[str] = set()  # The first request that ends so gets a 503.
        Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self) -> None:
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    server: FakeHub

    def log_message(self, *_) -> None:
        pass

    def reply(self, content, status=200, headers=None) -> None:
        body = content if isinstance(content, bytes) else json.dumps(content).encode()
        self.send_response(status)
        for name, value in {"Content-Length": len(body), **(headers or {})}.items():
            self.send_header(name, str(value))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)

    def serve(self) -> None:
        hub, path = self.server, unquote(urlsplit(self.path).path)
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        hub.requests.append(f"{self.command} {path}")
        if outage := next((end for end in hub.outages if f"{path} {self.command}".endswith(end)), None):
            hub.outages.remove(outage)
            return self.reply({}, 503, {"Retry-After": 0})
        if path.startswith("/upload/"):
            hub.large_files[sha256(body).hexdigest()] = body
            return self.reply({})
        if self.headers.get("Authorization") != f"Bearer {TOKEN}":
            return self.reply({"error": f"Invalid credentials: {self.headers.get('Authorization')}"}, 401)
        if path in ("/api/whoami-v2", "/api/validate-yaml"):
            return self.reply({"name": "owner"})
        if path == "/api/repos/create":
            return self.create(json.loads(body))
        if path.endswith(".git/info/lfs/objects/batch"):
            upload = {"actions": {"upload": {"href": f"{hub.url}/upload/"}}}
            wanted = json.loads(body)["objects"]
            return self.reply({"objects": [one if one["oid"] in hub.large_files else one | upload for one in wanted]})
        found = re.fullmatch(r"(?:/api)?(?:/(model|dataset|space)s)?/([^/]+/[^/]+)/?([^/]*)/?[^/]*/?(.*)", path)
        repo = found and hub.repos.get((found[1] or "model", found[2]))
        if not repo:
            return self.reply({"error": "Repository not found"}, 404, {"X-Error-Code": "RepoNotFound"})
        return self.serve_repo(repo, *found.groups()[1:], body)

    do_GET = do_HEAD = do_POST = do_PUT = serve

    def create(self, request) -> None:
        kind, name = request.get("type", "model"), f"{request['organization']}/{request['name']}"
        if self.server.is_free_account and request.get("sdk") == "gradio":
            return self.reply({"error": "Subscribe to PRO"}, 402)
        is_new = (kind, name) not in self.server.repos
        given = {".gitattributes": b""} | ({"README.md": b"---\ntitle: New\n---\n"} if kind == "space" else {})
        self.server.repos.setdefault(
            (kind, name), Repo(request.get("visibility") == "private", request.get("sdk"), given)
        )
        prefix = "" if kind == "model" else f"{kind}s/"
        self.reply({"url": f"{self.server.url}/{prefix}{name}"}, 200 if is_new else 409)

    def serve_repo(self, repo: Repo, name: str, action: str, file: str, body: bytes) -> None:
        if action in ("", "revision"):
            card = repo.files.get("README.md")
            tags = RepoCard(card.decode()).data.get("tags") if card else []
            siblings = [{"rfilename": path} for path in repo.files]
            self.reply({"id": name, "sha": repo.sha, "private": repo.private, "tags": tags, "siblings": siblings})
        elif action == "commits":
            commit = {"id": repo.sha, "authors": [], "date": "2026-01-01T00:00:00.000Z", "title": "", "message": ""}
            self.reply([commit] * repo.commits)
        elif action == "settings":
            repo.private = json.loads(body)["visibility"] == "private"
            self.reply({})
        elif action == "preupload":
            paths = [one["path"] for one in json.loads(body)["files"]]
            modes = {path: "lfs" if path.endswith(_LARGE) else "regular" for path in paths}
            files = [{"path": p, "uploadMode": modes[p], "shouldIgnore": False, "oid": repo.oid(p)} for p in paths]
            self.reply({"files": files})
        elif action == "commit":
            self.commit(repo, name, body)
        elif action == "tree" and not file:
            self.reply([{"type": "file", "path": p, "size": len(d), "oid": repo.oid(p)} for p, d in repo.files.items()])
        elif action == "resolve" and file in repo.files:
            self.reply(repo.files[file], headers={"ETag": f'"{repo.oid(file)}"', "X-Repo-Commit": repo.sha})
        else:
            self.reply({"error": "Entry not found"}, 404, {"X-Error-Code": "EntryNotFound", "X-Repo-Commit": repo.sha})

    def commit(self, repo: Repo, name: str, body: bytes) -> None:
        if name == self.server.refuses_commits_to:
            return self.reply({"error": f"No room for {self.headers['Authorization']}"}, 400)
        for line in map(json.loads, body.splitlines()):
            if line["key"] == "file":
                repo.files[line["value"]["path"]] = b64decode(line["value"]["content"])
            elif line["key"] == "lfsFile":
                repo.files[line["value"]["path"]] = self.server.large_files[line["value"]["oid"]]
        repo.commits += 1
        return self.reply({"commitUrl": f"{self.server.url}/{name}/commit/{repo.sha}", "commitOid": repo.sha})
