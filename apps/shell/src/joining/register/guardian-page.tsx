import { Entrance } from "../../sign-in/entrance";
import { Prompt } from "../../sign-in/prompt";
import { GuardianForm } from "./guardian-form";
import { IfOpen } from "./if-open";
import { useTexts } from "./texts";

export function RegisterGuardianPage() {
  const t = useTexts();

  return (
    <Entrance>
      <IfOpen to="guardian">
        <Prompt title={t("guardianTitle")} text={t("guardianText")}>
          <GuardianForm />
        </Prompt>
      </IfOpen>
    </Entrance>
  );
}
