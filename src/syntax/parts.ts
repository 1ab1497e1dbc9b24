import type { Span, Splice } from './spans.ts';

/**
 * How code can get at a part.
 * - `name`: by its name, from any file.
 * - `file`: by its name, from its own file only, as with an import.
 * - `guarded`: by its name or by a lookup. It is private, or a base class, a decorator or a library may use it unnamed.
 * - `entry`: as a member of its object, or by a lookup in that object.
 * - `implicit`: the language or a library uses it unasked, so adding it changes what old code does.
 * - `protocol`: by an operator or a built-in function, such as `len`, which is an error without it.
 * - `header`: any part of its file may need it without naming it.
 */
export type Access = 'name' | 'file' | 'guarded' | 'entry' | 'implicit' | 'protocol' | 'header';

/** A piece of a file that can be added on its own: a declaration, a member, one imported name. */
export interface Part extends Span {
  /** Two versions of a part share a key. */
  keys: string[];
  names: string[];
  access: Access;
  isImport?: boolean;
  /** New names that are incomplete without it, as a type is without its methods. */
  completes?: string[];
  /** Its code as a statement of its own, if that is not the text of its span. */
  code?: string;
  /** Code to follow a method, which keeps a default of the language that the method would change by the way. */
  keepsDefault?: string;
  /** Code to follow a method, which takes it away again if its class turns out to inherit one. */
  unlessInherited?: string;
  /** The members that the language uses in its place if it is missing. */
  fallbacks?: string[];
  /** Where its code is, if its span is only the place for it. */
  source?: Span;
  /** The words that offer it to other modules, and their place. */
  visibility?: Splice;
  members?: PartList;
}

export interface PartList {
  parts: Part[];
  /** Where a part goes in an empty list. */
  start: number;
  separator: '\n' | ',';
  /** For the members of a class, the classes that it inherits from. */
  bases?: string[];
}

/** A name that is declared inside a function or a statement, and so cannot be added without editing that. */
export interface InnerName {
  name: string;
  at: number;
  /** Set for a function that no other module can get at. */
  isLocal?: boolean;
  /** Set for a member that is handed to a global object, which may have one of that name already. */
  mayExist?: boolean;
  /** Set for a key that is read from an object of options, and that nothing declares. */
  isOption?: boolean;
  /** For a parameter, the name by which its function is called, and its place among the arguments, from 0. */
  parameter?: { of: string; position: number };
}

export interface Layout extends PartList {
  innerNames: InnerName[];
}

/** A part that declares these names. One that declares none is known by its text. */
export function partAt({ from, to }: Span, text: string, names: string[], more: Partial<Part> = {}): Part {
  const isNamed = names.length > 0;
  return { from, to, keys: isNamed ? names : [text], names, access: isNamed ? 'name' : 'implicit', ...more };
}

/** Edits each part, and then its members. */
export function mapParts(parts: Part[], edit: (part: Part) => Part): Part[] {
  return parts.map((part) => ({
    ...edit(part),
    ...(part.members && { members: { ...part.members, parts: mapParts(part.members.parts, edit) } }),
  }));
}
