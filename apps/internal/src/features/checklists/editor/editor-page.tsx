import { QueryPage } from "@ronda/ui";
import { useParams } from "react-router-dom";
import { useTemplate } from "../endpoints";
import { CHECKLISTS_PATH } from "../paths";
import { Editor } from "./editor";
import { useTexts } from "./texts";

export function EditorPage() {
  const { id } = useParams();
  return id ? <Stored key={id} id={id} /> : <Editor />;
}

function Stored({ id }: { id: string }) {
  const t = useTexts();
  const title = t("checklists");

  return (
    <QueryPage
      query={useTemplate({ params: { id } })}
      title={title}
      back={{ to: CHECKLISTS_PATH, label: title }}
    >
      {({ checklist }) => <Editor stored={checklist} />}
    </QueryPage>
  );
}
