import { useEffect, useState, type RefObject } from "react";
import { useTexts } from "./texts";

/**
 * Stops the form around `field` from being sent while a file is not uploaded,
 * so that no form has to remember to. Returns what to tell the user, once it
 * has stopped one.
 */
export function useSubmitGuard(
  field: RefObject<HTMLElement | null>,
  unfinished: boolean,
): string | undefined {
  const t = useTexts();
  const [stopped, setStopped] = useState(false);

  useEffect(() => {
    const form = field.current?.closest("form");
    if (!form || !unfinished) return;

    function stop(event: Event) {
      event.preventDefault();
      // React listens at the root, so the form's handler never hears of it.
      event.stopPropagation();
      setStopped(true);
      field.current?.scrollIntoView({ block: "center" });
    }

    form.addEventListener("submit", stop);
    return () => {
      form.removeEventListener("submit", stop);
      setStopped(false);
    };
  }, [field, unfinished]);

  return stopped ? t("unfinished") : undefined;
}
