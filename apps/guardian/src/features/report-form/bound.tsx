import type { ReactNode } from "react";
import { useController, type RefCallBack } from "react-hook-form";
import type { ReportValues } from "./report-values";

interface BoundProps<Name extends keyof ReportValues> {
  name: Name;
  children: (
    field: {
      value: ReportValues[Name];
      onChange: (value: ReportValues[Name]) => void;
      error?: string;
    },
    ref: RefCallBack,
  ) => ReactNode;
}

/** Binds a field that takes `value`, `onChange` and `error` to the report. */
export function Bound<Name extends keyof ReportValues>(
  props: BoundProps<Name>,
) {
  const {
    field: { value, onChange, ref },
    fieldState: { error },
  } = useController({ name: props.name });

  return props.children({ value, onChange, error: error?.message }, ref);
}
