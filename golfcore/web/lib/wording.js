// Numbers and lists as a sentence says them, as in wording.py.

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(word: string) => string} */
export const capital = (word) => word[0].toUpperCase() + word.slice(1);

/** @type {(value: number) => string} With a true minus sign. */
export const number = (value) => String(value).replace("-", "−");

/** @type {(words: string[]) => string} A, B and C. */
export const listed = (words) => [words.slice(0, -1).join(", "), words.at(-1)].filter(Boolean).join(" and ");

/** @type {(moment: Date) => string} Its day on this device, as 2026-03-06. */
export const isoDay = (moment) => new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

/** @type {(iso: string) => string} Fri 6 Mar 2026, as in clock.py. */
export function dayLabel(iso) {
  const [weekday, month, day, year] = new Date(`${iso}T12:00`).toDateString().split(" ");
  return `${weekday} ${Number(day)} ${month} ${year}`;
}
