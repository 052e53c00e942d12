import { useController, type FieldValues } from "react-hook-form";
import type { Binding } from "./binding";
import { Toggle, type ToggleProps } from "./toggle";

type FormToggleProps<Values extends FieldValues, Output> = Binding<
  Values,
  Output
> &
  Pick<ToggleProps, "label" | "helperText" | "disabled">;

export function FormCheckbox<Values extends FieldValues, Output = Values>(
  props: FormToggleProps<Values, Output>,
) {
  return <FormToggle {...props} kind="checkbox" />;
}

export function FormSwitch<Values extends FieldValues, Output = Values>(
  props: FormToggleProps<Values, Output>,
) {
  return <FormToggle {...props} kind="switch" />;
}

function FormToggle<Values extends FieldValues, Output>({
  name,
  control,
  ...props
}: FormToggleProps<Values, Output> & Pick<ToggleProps, "kind">) {
  const {
    field: { ref, value, onChange },
    fieldState: { error },
  } = useController({ name, control });

  return (
    <Toggle
      {...props}
      checked={Boolean(value)}
      onChange={onChange}
      inputRef={ref}
      error={error?.message}
    />
  );
}
