"""Joins, aggregates, sorts and windows over enough rows to take their parallel paths, checked against pandas."""

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

import firesteel

ROWS = 400_000
KEYS = [
    "few",
    "dense",
    "sparse",
    "sorted",
    "falling",
    "hot",
    "text",
    "real",
    "few, dense",
    "sparse, text",
    "sparse, hot",
]


def make_table(rows: int, seed: int) -> pd.DataFrame:
    """A key column for each way in which a hash table can specialise."""
    random = np.random.default_rng(seed)
    dense = random.integers(0, ROWS, rows)

    def with_nulls(values, dtype):
        return pd.Series(values, dtype=dtype).mask(random.random(rows) < 0.01)

    return pd.DataFrame(
        {
            "id": np.arange(rows),
            "few": with_nulls(dense % 7 - 3, "Int32"),
            "dense": with_nulls(dense, "Int64"),
            "sparse": with_nulls((dense - ROWS // 2) * 46_000_000_000_019, "Int64"),
            "sorted": np.sort(dense),
            "falling": -np.arange(rows) // 3,
            "hot": np.where(random.random(rows) < 0.9, 5, dense),
            "text": with_nulls([f"{'a long shared prefix ' * (key % 2)}{key}" for key in dense], "string"),
            "real": (dense - 1000) / 8,
            "amount": with_nulls(random.integers(-(10**6), 10**6, rows), "Int64"),
        }
    )


@pytest.fixture(scope="module")
def big():
    return make_table(ROWS, seed=1)


@pytest.fixture(scope="module")
def small():
    return make_table(ROWS // 3, seed=2)


@pytest.fixture(scope="module")
def query(tmp_path_factory, big, small):
    session = firesteel.session({"spark.master": "local[4]"})
    for name, frame in (("big", big), ("small", small)):
        path = tmp_path_factory.mktemp("large") / f"{name}.parquet"
        pq.write_table(pa.Table.from_pandas(frame), path, row_group_size=30_000)
        session.read.parquet(str(path)).createOrReplaceTempView(name)
    yield lambda sql: session.sql(sql).toArrow().to_pandas()
    session.stop()


def assert_same_rows(actual, expected):
    """For columns of whole numbers, in any order."""

    def ordered(frame):
        values = frame.astype("Float64").to_numpy(dtype=float, na_value=np.inf)
        return values[np.lexsort(values.T)]

    np.testing.assert_array_equal(ordered(actual), ordered(expected))


@pytest.mark.parametrize("keys", KEYS)
def test_groups(query, big, keys):
    groups = big.groupby(keys.split(", "), dropna=False)
    expected = pd.concat([groups.id.min(), groups.size(), groups.amount.sum(min_count=1), groups.amount.max()], axis=1)
    assert_same_rows(query(f"SELECT min(id), count(*), sum(amount), max(amount) FROM big GROUP BY {keys}"), expected)


@pytest.mark.parametrize("key", ["few", "sorted", "text"])
def test_first_and_last_follow_the_order_of_the_input(query, big, key):
    expected = big.groupby(key, dropna=False).id.agg(["first", "last"])
    assert_same_rows(query(f"SELECT first(id), last(id) FROM big GROUP BY {key}"), expected)


@pytest.mark.parametrize("hinted", ["l", "r"])
@pytest.mark.parametrize("keys", ["dense", "sorted", "sparse", "text", "few, dense"])
def test_joins_with_either_side_in_memory(query, big, small, keys, hinted):
    names = keys.split(", ")
    pairs = big.dropna(subset=names).merge(small.dropna(subset=names), on=names)[["id_x", "id_y"]]
    pairs = pairs[(pairs.id_x + pairs.id_y) % 5 != 0]
    left_alone = pd.DataFrame({"id_x": big.id[~big.id.isin(pairs.id_x)]})
    right_alone = pd.DataFrame({"id_y": small.id[~small.id.isin(pairs.id_y)]})
    condition = " AND ".join([*(f"l.{name} = r.{name}" for name in names), "(l.id + r.id) % 5 <> 0"])

    def joined(kind, columns="l.id AS x, r.id AS y"):
        return query(f"SELECT /*+ BROADCAST({hinted}) */ {columns} FROM big l {kind} JOIN small r ON {condition}")

    assert_same_rows(joined("INNER"), pairs)
    assert_same_rows(joined("LEFT"), pd.concat([pairs, left_alone]))
    assert_same_rows(joined("FULL"), pd.concat([pairs, left_alone, right_alone]))
    assert_same_rows(joined("SEMI", "l.id"), pairs[["id_x"]].drop_duplicates())
    assert_same_rows(joined("ANTI", "l.id"), left_alone)


def test_a_hot_key_on_both_sides_of_an_existence_test_is_not_quadratic(query, big, small):
    rows = query("SELECT id FROM big l WHERE EXISTS (SELECT 1 FROM small r WHERE l.hot = r.hot AND l.id <> r.id)")
    others = small[small.hot != 5].merge(big, on="hot").query("id_x != id_y").id_y
    assert_same_rows(rows, big[(big.hot == 5) | big.id.isin(others)][["id"]])


@pytest.mark.parametrize("limit", [ROWS, 100_000, 10])
@pytest.mark.parametrize("keys", ["sparse", "text", "real", "hot, text", "few, amount"])
def test_sorts_are_stable(query, big, keys, limit):
    names = keys.split(", ")
    order = ", ".join([*names[:-1], f"{names[-1]} DESC NULLS FIRST"])
    expected = big.sort_values(names, ascending=[True] * (len(names) - 1) + [False], na_position="first", kind="stable")
    rows = query(f"SELECT id FROM big ORDER BY {order} {f'LIMIT {limit}' if limit < ROWS else ''}")
    np.testing.assert_array_equal(rows.id, expected.id[:limit])


@pytest.mark.parametrize("key", ["few", "hot"])
def test_windows(query, big, key):
    groups = big.groupby(key, dropna=False)
    wide = groups.real.rolling(1001, center=True, min_periods=1).max().droplevel(0).sort_index()
    expected = pd.concat([big.id, groups.cumcount() + 1, groups.id.cumsum(), groups.id.shift(2), wide], axis=1)
    rows = query(f"""
        SELECT id, row_number() OVER w, sum(id) OVER w, lag(id, 2) OVER w,
               max(real) OVER (PARTITION BY {key} ORDER BY id ROWS BETWEEN 500 PRECEDING AND 500 FOLLOWING)
        FROM big WINDOW w AS (PARTITION BY {key} ORDER BY id)""")
    assert_same_rows(rows, expected)


def test_rows_keep_their_order_without_a_wide_step(query, big):
    np.testing.assert_array_equal(query("SELECT id FROM big WHERE hot = 5").id, big.id[big.hot == 5])
    np.testing.assert_array_equal(query("SELECT id FROM big LIMIT 70000 OFFSET 50000").id, np.arange(50_000, 120_000))


def test_a_query_past_the_memory_budget_is_refused_and_frees_what_it_held():
    session = firesteel.session({"spark.firesteel.memory": "128m"})
    try:
        with pytest.raises(Exception, match="UNABLE_TO_ACQUIRE_MEMORY"):
            session.sql("SELECT id FROM range(100000000) ORDER BY hash(id)").tail(1)
        assert session.sql("SELECT id FROM range(1000000) ORDER BY -id").tail(1)[0].id == 0
    finally:
        session.stop()
        firesteel.session().stop()
