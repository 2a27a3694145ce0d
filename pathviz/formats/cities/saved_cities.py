"""The app's own file of cities: ``name,x,y`` rows under a header.

Where the distances are given outright, each row goes on with those from its city.
"""

import csv
import io

import numpy as np

from pathviz.core.tour.cities import METRICS, Cities
from pathviz.formats.cities.tsplib import check_stop_count, checked_tour, checked_weights
from pathviz.formats.errors import InputError
from pathviz.formats.files import real_number
from pathviz.formats.header import choice, guarded, read_header, unguarded, write_header
from pathviz.i18n import tr

FAMILY = "pathviz-cities"


def write_cities(cities: Cities) -> str:
    entries = {
        "title": cities.title,
        "distance": cities.metric if cities.weights is None else "EXPLICIT",
        "optimal-tour": " ".join(str(city + 1) for city in cities.optimal_tour),
    }
    rows = io.StringIO()
    writer = csv.writer(rows, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)
    for city, point in enumerate(cities.points):
        weights = [] if cities.weights is None else cities.weights[city].tolist()
        writer.writerow([guarded(cities.names[city]) if cities.names else "", *point, *weights])
    return write_header(FAMILY, entries) + "\n" + rows.getvalue()


def parse_saved_cities(text: str) -> Cities:
    header, lines = read_header(text, FAMILY, ("title", "distance", "optimal-tour"))
    metric = choice(header, "distance", [*METRICS, "EXPLICIT"])
    rows = []
    for number, line in lines:
        if not line.isspace():
            rows.append((number, line))
            check_stop_count(len(rows), number)

    names, table = [], []
    width = 3 + (len(rows) if metric == "EXPLICIT" else 0)
    for number, line in rows:
        try:
            name, *fields = next(csv.reader([line.strip()]))
        except csv.Error:
            name, fields = "", []
        if len(fields) + 1 != width:
            raise InputError(tr("expected {n} fields on this line", n=width), number)
        names.append(unguarded(name))
        table.append(np.array([real_number(field, number) for field in fields]))

    values = np.array(table).reshape(len(rows), width - 1)
    tour_line, tour = header.get("optimal-tour", (None, ""))
    return Cities(
        points=tuple((x, y) for x, y in values[:, :2].tolist()),
        names=tuple(names) if any(names) else (),
        metric=metric if metric in METRICS else "EXACT",
        weights=None if metric in METRICS else checked_weights(values[:, 2:].copy(), None),
        title=" ".join(header.get("title", (0, ""))[1].split()),
        optimal_tour=checked_tour(tour.split(), len(rows), tour_line) if tour else (),
    )
