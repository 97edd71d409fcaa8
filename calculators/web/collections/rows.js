// Testing and ordering the rows of a collection's table. Each entry is one <tbody>.

const alphabet = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });

/** @param {string} text */
const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/**
 * @param {HTMLTableSectionElement} row
 * @param {{name: string, type: string, value: string}[]} filters
 */
export function isShown(row, filters) {
  const facets = new Map(Object.entries(JSON.parse(row.dataset.facets ?? "{}")));
  return filters.every(({ name, type, value }) => {
    if (type === "number") return !facets.has(name) || facets.get(name) <= Number(value);
    if (type !== "search") return facets.get(name)?.includes(value);
    const text = folded(`${row.textContent} ${row.dataset.aliases}`);
    return folded(value)
      .split(/\s+/)
      .every((word) => text.includes(word));
  });
}

/**
 * Empty cells come last in either direction.
 * @param {HTMLTableSectionElement[]} rows
 * @param {number} column
 * @param {boolean} descending
 */
export function sorted(rows, column, descending) {
  const keyed = rows.map((row) => {
    const cell = row.rows[0].cells[column];
    const key = (cell.dataset.order ?? cell.textContent ?? "").trim().replace("−", "-");
    return { row, key, number: cell.matches(".rw-number") ? Number.parseFloat(key) : Number.NaN };
  });
  keyed.sort((a, b) => {
    const order = a.number - b.number || alphabet.compare(a.key, b.key);
    return Number(!a.key) - Number(!b.key) || (descending ? -order : order);
  });
  return keyed.map(({ row }) => row);
}
