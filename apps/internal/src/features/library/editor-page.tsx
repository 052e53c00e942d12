import { skipToken } from "@ronda/api-client";
import { Page, QueryPage } from "@ronda/ui";
import { useWriteUp } from "@ronda/views";
import { useParams } from "react-router-dom";
import { DeleteButton } from "./delete-button";
import { LIBRARY_PATH } from "./paths";
import { useTexts } from "./texts";
import { WriteUpForm } from "./write-up-form";

export function EditorPage() {
  const { id } = useParams();
  const t = useTexts();
  const query = useWriteUp(id ? { params: { id } } : skipToken);
  const back = { to: LIBRARY_PATH, label: t("library") };

  if (!id) {
    return (
      <Page title={t("new")} back={back}>
        <WriteUpForm />
      </Page>
    );
  }
  return (
    <QueryPage query={query} title={t("editing")} back={back}>
      {({ writeup }) => (
        <Page
          title={t("editing")}
          subtitle={t("editingHint")}
          back={back}
          actions={<DeleteButton writeUp={writeup} />}
        >
          <WriteUpForm key={id} writeUp={writeup} />
        </Page>
      )}
    </QueryPage>
  );
}
