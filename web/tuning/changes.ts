/** The tunables that a link sets over its preset. Only their keys have a dot. */
export function changesIn(link: string): [key: string, value: string][] {
  return [...new URLSearchParams(link)].filter(([key]) => key.includes("."));
}
