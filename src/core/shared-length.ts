/** How many characters or tokens at the start of `text` match `other`, read from `offset`. */
export function sharedLength<T>(text: ArrayLike<T>, other: ArrayLike<T>, offset = 0): number {
  let length = 0;
  while (length < text.length && text[length] === other[offset + length]) length++;
  return length;
}
