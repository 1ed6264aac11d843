"""Memory in SQLite, PostgreSQL or MySQL. docs/storage.md has the tables."""

import json
import time
from collections.abc import Sequence

import sqlalchemy as sa
from sqlalchemy.dialects.mysql import LONGTEXT
from sqlalchemy.exc import DBAPIError, IntegrityError
from sqlalchemy.schema import CreateTable

from whisplay.memory.storage.database import OtherSchemaError
from whisplay.memory.storage.revisions import SCHEMA_VERSION, Head, Row, key_of

_KEY = sa.String(32)
_TEXT = sa.Text().with_variant(LONGTEXT(), "mysql")
_ROWS_A_STATEMENT = 100
_CREATE_ATTEMPTS = 5


class SqlDatabase:
    def __init__(self, engine: sa.Engine, prefix: str) -> None:
        self._engine = engine
        self._has_tables = False
        tables = sa.MetaData()
        self._schema = sa.Table(
            f"{prefix}schema",
            tables,
            sa.Column("version", sa.Integer, primary_key=True, autoincrement=False),
            mysql_engine="InnoDB",
        )
        self._people = sa.Table(
            f"{prefix}people",
            tables,
            sa.Column("person", _KEY, primary_key=True),
            sa.Column("name", _TEXT, nullable=False),
            sa.Column("revision", sa.BigInteger, nullable=False),
            sa.Column("trail", sa.Text, nullable=False),
            mysql_engine="InnoDB",
        )
        self._records = sa.Table(
            f"{prefix}records",
            tables,
            sa.Column("person", _KEY, primary_key=True),
            sa.Column("record", _KEY, primary_key=True),
            sa.Column("revision", sa.BigInteger, nullable=False),
            sa.Column("label", _TEXT, nullable=False),
            sa.Column("body", _TEXT),
            # The index for "what changed", in the form that is made together with its table.
            sa.UniqueConstraint("person", "revision", "record"),
            mysql_engine="InnoDB",
        )

    def head(self, person: str) -> Head:
        people = self._people.c
        query = sa.select(people.revision, people.trail).where(people.person == key_of(person))
        with self._engine.connect() as connection:
            self._check_schema(connection)
            return Head(*connection.execute(query).first() or ())

    def rows(self, person: str, after: int | None) -> list[Row]:
        records = self._records.c
        query = sa.select(records.label, records.body).where(
            records.person == key_of(person),
            records.body.is_not(None) if after is None else records.revision > after,
        )
        with self._engine.connect() as connection:
            return [Row(*row) for row in connection.execute(query)]

    def save(self, person: str, old: Head, new: Head, rows: Sequence[Row]) -> bool:
        key, records = key_of(person), self._records.c
        delete = self._records.delete().where(records.person == key)
        with self._engine.connect() as connection:
            if not self._move_head(connection, person, old, new):
                return False
            for start in range(0, len(rows), _ROWS_A_STATEMENT):
                batch = [
                    {"person": key, "record": key_of(row.label), "revision": new.revision}
                    | row._asdict()
                    for row in rows[start : start + _ROWS_A_STATEMENT]
                ]
                connection.execute(delete.where(records.record.in_(r["record"] for r in batch)))
                connection.execute(self._records.insert().values(batch))
            if limit := new.sweep_up_to:
                connection.execute(delete.where(records.body.is_(None), records.revision <= limit))
            connection.commit()
            if connection.dialect.name == "sqlite":
                # We make no write-ahead log, but one that an owner turned on keeps old pages.
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").close()
        return True

    def people(self) -> list[str]:
        people, records = self._people.c, self._records.c
        has_records = sa.exists().where(records.person == people.person, records.body.is_not(None))
        with self._engine.connect() as connection:
            self._check_schema(connection)
            names = connection.scalars(sa.select(people.name).where(has_records))
            return [json.loads(name) for name in names]

    def explain(self, error: Exception) -> str:
        cause = getattr(error, "orig", None) or error
        match cause.args:
            case [{"M": str(reason)}] | [int(), str(reason)]:
                return reason
        return str(cause.__cause__ or cause)

    def close(self) -> None:
        self._has_tables = False
        self._engine.dispose()

    def _move_head(self, connection: sa.Connection, person: str, old: Head, new: Head) -> bool:
        """It also locks the person's row until the transaction ends."""
        key, values = key_of(person), {"revision": new.revision, "trail": new.trail}
        if old.revision:
            people = self._people.c
            update = self._people.update().where(people.person == key, people.trail == old.trail)
            return connection.execute(update.values(values)).rowcount == 1
        try:
            insert = self._people.insert().values(person=key, name=json.dumps(person), **values)
            connection.execute(insert)
        except DBAPIError as error:
            if not _is_duplicate(error):
                raise
            return False
        return True

    def _check_schema(self, connection: sa.Connection) -> None:
        """On every call, as another device may be updated while this one runs."""
        version = None
        if self._has_tables or sa.inspect(connection).has_table(self._schema.name):
            version = connection.scalar(sa.select(sa.func.max(self._schema.c.version)))
        if version is None:
            self._create_tables(connection)
        elif version != SCHEMA_VERSION:
            raise OtherSchemaError(version)
        self._has_tables = True

    def _create_tables(self, connection: sa.Connection) -> None:
        """The version goes in last. Devices that start together trip over one another here."""
        for attempts_left in reversed(range(_CREATE_ATTEMPTS)):
            try:
                for table in (self._people, self._records, self._schema):
                    connection.execute(CreateTable(table, if_not_exists=True))
                if connection.scalar(sa.select(self._schema.c.version)) is None:
                    connection.execute(self._schema.insert().values(version=SCHEMA_VERSION))
                connection.commit()
                return
            except DBAPIError:
                connection.rollback()
                if not attempts_left:
                    raise
                time.sleep(0.02)


def _is_duplicate(error: DBAPIError) -> bool:
    match error.orig.args if error.orig else ():
        case [{"C": "23505"}]:  # PostgreSQL's unique_violation, as pg8000 gives it.
            return True
    return isinstance(error, IntegrityError)
