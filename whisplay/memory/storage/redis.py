"""Memory in Redis. docs/storage.md has the keys."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from whisplay.memory.storage.database import DEADLINE_SECONDS, OtherSchemaError
from whisplay.memory.storage.revisions import SCHEMA_VERSION, Head, Row, key_of
from whisplay.settings.store_url import StoreUrl


class _Keys(NamedTuple):
    """One person's. The three sorted sets hold labels."""

    head: str
    live: str
    """Scored by revision, as is `gone`."""
    gone: str
    expiring: str
    """Scored by the server's clock, in seconds."""
    record: str

    def body(self, label: str) -> str:
        return f"{self.record}:{key_of(label)}"


class RedisDatabase:
    def __init__(self, url: StoreUrl, prefix: str, session_ttl_seconds: float) -> None:
        self._prefix = prefix
        self._schema, self._people = f"{prefix}schema", f"{prefix}people"
        self._lifetime = session_ttl_seconds
        # redis-py types each answer as perhaps awaitable, which is no help to a blocking caller.
        self._redis: Any = redis.Redis(
            host=url.host,
            port=url.port or 6379,
            db=int(url.database or 0),
            username=url.user or None,
            password=url.password or None,
            ssl=url.tls,
            ssl_ca_certs=url.options.get("ssl_ca_certs"),
            socket_timeout=DEADLINE_SECONDS,
            socket_connect_timeout=DEADLINE_SECONDS,
            socket_keepalive=True,
            retry=Retry(NoBackoff(), 0),
            protocol=2,
            decode_responses=True,
        )

    def head(self, person: str) -> Head:
        """Whoever first finds that Redis dropped a session leaves its tombstone for the rest."""
        keys = self._keys(person)
        while True:
            batch = self._redis.pipeline().get(self._schema).hgetall(keys.head).time()
            schema, fields, now, first = batch.zrange(
                keys.expiring, 0, 0, withscores=True
            ).execute()
            _check_schema(schema)
            head = _head(fields)
            if not first or first[0][1] > _seconds(now):
                return head
            if labels := self._redis.zrangebyscore(keys.expiring, "-inf", _seconds(now)):
                self.save(person, head, head.following(), [Row(label, None) for label in labels])

    def rows(self, person: str, after: int | None) -> list[Row]:
        keys = self._keys(person)
        while True:
            batch = self._redis.pipeline().hgetall(keys.head)
            for key in (keys.live,) if after is None else (keys.live, keys.gone):
                batch.zrangebyscore(key, f"({after or 0}", "+inf")
            head, *found = batch.execute()
            if not (labels := [label for some in found for label in some]):
                return []
            batch = self._redis.pipeline().hgetall(keys.head).mget(map(keys.body, labels))
            head_now, bodies = batch.execute()
            # Half of a save that came in between must not be seen.
            if head_now == head:
                return [Row(*row) for row in zip(labels, bodies, strict=True)]

    def save(self, person: str, old: Head, new: Head, rows: Sequence[Row]) -> bool:
        keys = self._keys(person)
        with self._redis.pipeline() as batch:
            batch.watch(keys.head)
            if _head(batch.hgetall(keys.head)) != old:
                return False
            now = _seconds(batch.time())
            batch.multi()
            batch.setnx(self._schema, SCHEMA_VERSION)
            batch.sadd(self._people, json.dumps(person))
            batch.hset(keys.head, mapping={"revision": new.revision, "trail": new.trail})
            for row in rows:
                self._queue_row(batch, keys, row, new.revision, now)
            batch.zremrangebyscore(keys.gone, "-inf", new.sweep_up_to)
            try:
                batch.execute()
            except redis.WatchError as error:
                # redis-py gives a lost connection the same name as a lost race.
                if isinstance(error.__context__, redis.ConnectionError | redis.TimeoutError):
                    raise
                return False
        return True

    def people(self) -> list[str]:
        _check_schema(self._redis.get(self._schema))
        names = [json.loads(name) for name in self._redis.smembers(self._people)]
        batch = self._redis.pipeline()
        for name in names:
            batch.exists(self._keys(name).live)
        return [name for name, live in zip(names, batch.execute(), strict=True) if live]

    def explain(self, error: Exception) -> str:
        # A pipeline's error quotes the command, and so what was said, ahead of the reason.
        return str(error).rpartition("of pipeline caused error: ")[2]

    def close(self) -> None:
        self._redis.connection_pool.disconnect()

    def _queue_row(self, batch: Any, keys: _Keys, row: Row, revision: int, now: float) -> None:
        label, body = row
        was_in, now_in = (keys.live, keys.gone) if body is None else (keys.gone, keys.live)
        batch.zrem(was_in, label).zadd(now_in, {label: revision})
        if body is None:
            batch.delete(keys.body(label)).zrem(keys.expiring, label)
        elif row.is_session and self._lifetime:
            batch.set(keys.body(label), body, px=max(1, round(self._lifetime * 1000)))
            batch.zadd(keys.expiring, {label: now + self._lifetime})
        else:
            batch.set(keys.body(label), body).zrem(keys.expiring, label)

    def _keys(self, person: str) -> _Keys:
        return _Keys(*(f"{self._prefix}{key_of(person)}:{name}" for name in _Keys._fields))


def _check_schema(found: str | None) -> None:
    if found not in (None, str(SCHEMA_VERSION)):
        raise OtherSchemaError(found)


def _head(fields: dict[str, str]) -> Head:
    return Head(int(fields["revision"]), fields["trail"]) if fields else Head()


def _seconds(server_time: tuple[int, int]) -> float:
    return server_time[0] + server_time[1] / 1e6
