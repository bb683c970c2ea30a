/** In a record's `agents`, a seat that no bot plays. */
export const PERSON = "a person";
