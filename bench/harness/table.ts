// What every table of the benchmark is made of.

export interface Settings {
  /** The sides of the maps, where the command line overrides each table's own. */
  readonly sizes?: readonly number[];
  readonly queries: number;
  readonly seconds: number;
}

export interface Row {
  readonly cells: readonly string[];
  /** `false` if leapgrid gave an answer that it should not have, which fails the run. */
  readonly isRight: boolean;
}

/** Rows that are measured together, usually on one map. Its name fills the table's first column. */
interface Section {
  readonly name: string;
  measure(): Row[] | Promise<Row[]>;
}

interface Column {
  readonly title: string;
  readonly isNumeric: boolean;
}

export interface Table {
  readonly title: string;
  readonly caption: string;
  readonly columns: readonly Column[];
  readonly sections: readonly Section[];
}

export function textColumns(...titles: string[]): Column[] {
  return titles.map((title) => ({ title, isNumeric: false }));
}

export function numberColumns(...titles: string[]): Column[] {
  return titles.map((title) => ({ title, isNumeric: true }));
}

/** Keeps the sections whose name, after the table's title in lower case, contains `text`. */
export function filterTables(tables: readonly Table[], text: string): Table[] {
  return tables.flatMap((table) => {
    const sections = table.sections.filter(({ name }) => `${table.title.toLowerCase()} ${name}`.includes(text));
    return sections.length > 0 ? [{ ...table, sections }] : [];
  });
}
