// Small records of one kind, each under a key of its own.

import { FORMAT, isDate, parse, site } from "./areas.js";

/** @template {object} Fields */
export class Shelf {
  /**
   * @param {string} kind What each key begins with.
   * @param {(record: any) => boolean} hasFields
   */
  constructor(kind, hasFields) {
    this.kind = kind;
    this.hasFields = hasFields;
  }

  /**
   * @param {any} record
   * @returns {record is Fields & {updated: number}}
   */
  isWhole(record) {
    return record?.format === FORMAT && isDate(record.updated) && this.hasFields(record);
  }

  ids() {
    return site.keys(`${this.kind}:`);
  }

  /** @param {string} id */
  readText(id) {
    return site.readText(`${this.kind}:${id}`);
  }

  /**
   * Whether it worked.
   * @param {string} id
   * @param {string | undefined} text Nothing, to delete the record.
   */
  writeText(id, text) {
    return site.writeText(`${this.kind}:${id}`, text);
  }

  /** @param {string} id */
  read(id) {
    const record = parse(this.readText(id));
    return this.isWhole(record) ? record : undefined;
  }

  /** Those that can be read, the last changed first. */
  list() {
    const records = this.ids().flatMap((id) => {
      const record = parse(this.readText(id));
      return this.isWhole(record) ? [{ ...record, id }] : [];
    });
    return records.sort((one, other) => other.updated - one.updated);
  }

  /**
   * Whether it worked.
   * @param {string} id
   * @param {Fields} fields
   */
  write(id, fields) {
    return site.write(`${this.kind}:${id}`, { ...fields, id: undefined, updated: Date.now() });
  }
}

/** @param {unknown[]} values */
export function areTexts(...values) {
  return values.every((value) => typeof value === "string");
}

/** @param {unknown} value */
export function isMapping(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
