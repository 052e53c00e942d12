import { useSearchParams } from "react-router-dom";

/** One of a few values, kept in the address. Anything else there means `fallback`. */
export function useChoice<Value extends string>(
  name: string,
  values: readonly Value[],
  fallback: NoInfer<Value>,
) {
  const [query, setQuery] = useSearchParams();

  function choose(value: Value) {
    const next = new URLSearchParams(query);
    if (value === fallback) next.delete(name);
    else next.set(name, value);
    setQuery(next, { replace: true, preventScrollReset: true });
  }

  const chosen = values.find((value) => value === query.get(name));
  return [chosen ?? fallback, choose] as const;
}
