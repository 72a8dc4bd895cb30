"""PostgreSQL, PgBouncer and nginx of the tests' own: on loopback, in temporary folders, and apart from the system's."""

import os
import pwd
import re
import secrets
import shutil
import signal
import socket
import ssl
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import psycopg

from tests.servers import eventually

MANUAL = Path(__file__).parent.parent.parent / "docs" / "hosting.md"
NAME = "pirates.example"
"""In place of the manual's. It is never looked up: the clients are sent to loopback."""

_NGINX_CONF = """
daemon off;
master_process off;
pid {0}/nginx.pid;
events {{}}
http {{
    access_log {0}/access.log;
    client_body_temp_path {0}/body;
    proxy_temp_path {0}/proxy;
    fastcgi_temp_path {0}/fastcgi;
    scgi_temp_path {0}/scgi;
    uwsgi_temp_path {0}/uwsgi;
    include {0}/site.conf;
}}
"""

_PGBOUNCER_INI = """
[databases]
* = host=127.0.0.1 port={postgres}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = plain
auth_file = users
pool_mode = {mode}
"""


def program(name):
    folders = [*os.get_exec_path(), "/usr/sbin", *sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)]
    found = shutil.which(name, path=os.pathsep.join(map(str, folders)))
    assert found, f"{name} is not installed; scripts/test.py installs it"
    return found


def from_the_manual(language):
    [block] = re.findall(rf"```{language}\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)
    return block


@contextmanager
def reserved_port():
    """A server can listen on it, and while that one is down no other test is given it."""
    with socket.socket() as holder:
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        holder.bind(("127.0.0.1", 0))
        yield holder.getsockname()[1]


def _unprivileged_in(folder):
    """How to start a program that refuses to be root. The folder and its files become that user's."""
    if os.geteuid() != 0:
        return {"cwd": folder}
    user = pwd.getpwnam("nobody")
    for path in (folder, *folder.iterdir()):
        os.chown(path, user.pw_uid, user.pw_gid)
    return {"cwd": folder, "user": user.pw_uid, "group": user.pw_gid, "extra_groups": []}


def _answers(process, log, url):
    assert process.poll() is None, log.read_text()
    try:
        return sql(url, "SELECT 1")
    except psycopg.OperationalError:
        return False


class Postgres:
    password = "the-database-password"

    def __init__(self, folder, port):
        self.folder, self.port = folder, port
        (folder / "password").write_text(self.password)
        self._as_its_user = _unprivileged_in(folder)
        flags = ["--username=captain", "--pwfile=password", "--auth=password", "--encoding=UTF8", "--no-locale"]
        subprocess.check_output([program("initdb"), *flags, "--no-sync", "data"], **self._as_its_user)

    def start(self):
        # A zone other than UTC, which must make no difference.
        flags = ["-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", "", "--timezone=Pacific/Auckland"]
        with (self.folder / "log").open("a") as log:
            self._process = subprocess.Popen([program("postgres"), *flags], stderr=log, **self._as_its_user)
        eventually(lambda: _answers(self._process, self.folder / "log", self.url()))

    def crash(self):
        """This is `pg_ctl stop -m immediate`: no checkpoint, and a recovery at the next start."""
        self._process.send_signal(signal.SIGQUIT)
        self._process.wait()

    def url(self, database="postgres"):
        return f"postgresql://captain:{self.password}@127.0.0.1:{self.port}/{database}"

    def new_database(self):
        sql(self.url(), f"CREATE DATABASE {(name := f'games_{secrets.token_hex(4)}')}")
        return self.url(name)


def sql(url, statement):
    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(statement)
        return cursor.fetchall() if cursor.description else None


@contextmanager
def running_postgres():
    # Not in pytest's folder, which no other user may enter.
    with tempfile.TemporaryDirectory(prefix="postgres-") as folder, reserved_port() as port:
        postgres = Postgres(Path(folder), port)
        postgres.start()
        try:
            yield postgres
        finally:
            postgres.crash()


@contextmanager
def running_pgbouncer(postgres, mode):
    """With its default settings, before every database there. Yields its port."""
    with tempfile.TemporaryDirectory(prefix="pgbouncer-") as name, reserved_port() as port:
        folder, url = Path(name), postgres.url().replace(f":{postgres.port}/", f":{port}/")
        (folder / "users").write_text(f'"captain" "{postgres.password}"\n')
        (folder / "pgbouncer.ini").write_text(_PGBOUNCER_INI.format(postgres=postgres.port, port=port, mode=mode))
        with (
            (folder / "log").open("w") as log,
            subprocess.Popen([program("pgbouncer"), "pgbouncer.ini"], stderr=log, **_unprivileged_in(folder)) as pooler,
        ):
            try:
                eventually(lambda: _answers(pooler, folder / "log", url))
                yield port
            finally:
                pooler.kill()


@contextmanager
def running_nginx(folder, port, upstreams):
    """The manual's site, with only its ports, name and folders changed. Yields a TLS context that trusts it."""
    key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-keyout", "privkey.pem"]
    names = ["-subj", f"/CN={NAME}", "-addext", f"subjectAltName=DNS:{NAME},IP:127.0.0.1"]
    subprocess.run([program("openssl"), "req", "-x509", *key, *names, "-out", "fullchain.pem"], cwd=folder, check=True)
    with reserved_port() as plain_port:
        site = from_the_manual("nginx")
        for written, ours in {
            "server 127.0.0.1:1699 ": f"server 127.0.0.1:{upstreams[0]} ",
            "# server 127.0.0.1:1700 ": f"server 127.0.0.1:{upstreams[1]} ",
            "listen 80;": f"listen 127.0.0.1:{plain_port};",
            "listen 443 ": f"listen 127.0.0.1:{port} ",
            "/etc/letsencrypt/live/example.org": str(folder),
            "/var/log/nginx": str(folder),
            "example.org": NAME,
        }.items():
            assert written in site
            site = site.replace(written, ours)
        (folder / "site.conf").write_text(site)
        (folder / "nginx.conf").write_text(_NGINX_CONF.format(folder))
        with subprocess.Popen([program("nginx"), "-e", "stderr", "-p", folder, "-c", folder / "nginx.conf"]) as nginx:
            try:
                eventually(lambda: (folder / "nginx.pid").exists() or nginx.poll() is not None)
                assert nginx.poll() is None, "nginx did not start"
                tls = ssl.create_default_context(cafile=folder / "fullchain.pem")
                # With 1.3, websockets' client can hang: one thread reads the late tickets while another writes.
                tls.maximum_version = ssl.TLSVersion.TLSv1_2
                yield tls
            finally:
                nginx.kill()
