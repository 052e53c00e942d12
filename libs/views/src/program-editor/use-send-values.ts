import { EngagementFields } from "@ronda/contract";
import { isAssessment } from "@ronda/domain";
import { planIn, termsIn, type EditorValues } from "./editor-values";
import {
  useCreateEngagement,
  useCreateProgram,
  useUpdateEngagement,
  useUpdateProgram,
} from "./endpoints";

/** Sends the form's checked values to the endpoint for their type. */
export function useSendValues() {
  const [createProgram] = useCreateProgram();
  const [updateProgram] = useUpdateProgram();
  const [createEngagement] = useCreateEngagement();
  const [updateEngagement] = useUpdateEngagement();

  function create(values: EditorValues, company?: string) {
    const { type } = values;
    return type === "bbp" || type === "vdp"
      ? createProgram({ body: { ...termsIn(values), type, company } })
      : createEngagement({ body: { ...fieldsIn(values), type, company } });
  }

  function update(
    id: string,
    values: EditorValues,
    edit: { revision: number; note: string },
  ) {
    const params = { id };
    return isAssessment(values.type)
      ? updateEngagement({ params, body: { ...fieldsIn(values), ...edit } })
      : updateProgram({ params, body: { ...termsIn(values), ...edit } });
  }

  return { create, update };
}

const fieldsIn = (values: EditorValues) =>
  EngagementFields.parse({ ...termsIn(values), ...planIn(values) });
