import json

VALUES = {"A": 1, "2": 2, **{str(pips): pips for pips in range(3, 11)}, "J": -1, "Q": 13, "K": 25}
TOTALS = '{"missed": 50}'


def own(**changes):
    return json.dumps({"rows": 3, "columns": 2, "values": VALUES, "cancels": True, "missed": 35} | changes)


NANAS = own()
