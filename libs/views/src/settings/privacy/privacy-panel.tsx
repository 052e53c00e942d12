import { InPersonNotice } from "../in-person";
import { DeletionSection } from "./deletion-section";
import { ExportSection } from "./export-section";

export function PrivacyPanel() {
  return (
    <>
      <InPersonNotice />
      <ExportSection />
      <DeletionSection />
    </>
  );
}
