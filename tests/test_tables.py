from hypothesis import given
from hypothesis import strategies as st

from scriptio.core.tables import Table, tables_from_bytes, tables_to_bytes

KEYS = st.text("aāあ春𑆯", min_size=1, max_size=4)


@given(st.lists(st.tuples(KEYS, st.text("gamす", max_size=3), st.integers(-70_000, 70_000))), KEYS)
def test_a_stored_table_gives_back_each_keys_rows_in_their_order(rows, text):
    table = tables_from_bytes(tables_to_bytes({"verbs/forms": Table.of(rows, ["lemma", "count"])}))["verbs/forms"]
    keys = {key for key, *_ in rows}
    assert len(table) == len(rows)
    assert sorted(table) == sorted(rows)
    for key in keys | {text}:
        assert table.look_up(key) == [row[1:] for row in rows if row[0] == key]
    assert table.prefixes(text) == sorted(filter(text.startswith, keys), key=len)
    assert table.as_dict("count") == {key: count for key, _, count in reversed(rows)}
