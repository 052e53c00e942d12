import Box from "@mui/material/Box";
import Typography from "@mui/material/Typography";
import { ROLE_LABELS } from "@ronda/domain";
import { CopyButton, Snippet, useLanguage } from "@ronda/ui";
import type { ReactNode } from "react";
import { Code } from "./code";
import { curlExample } from "./curl-example";
import type { Call } from "./document";
import { FieldList } from "./field-list";
import { fieldsOf } from "./fields";
import { useTexts } from "./texts";

export function CallDetails({ call }: { call: Call }) {
  const { notes, scopes, parameters, body, encoding } = call;
  const t = useTexts();
  const language = useLanguage();
  const example = curlExample(call, location.origin);
  const roles = call.roles.map((role) => ROLE_LABELS[role][language]);
  const answer = fieldsOf(call.answer?.properties?.data ?? {}).map((field) => ({
    ...field,
    name: `data.${field.name}`,
  }));

  return (
    <Box
      sx={{
        display: "grid",
        gridTemplateColumns: "minmax(0, 1fr)",
        gap: 2,
        p: 2,
      }}
    >
      <Part title={t("roles")}>
        {call.isOpen && t("anyone")}
        {call.takesSourceKey && t("source")}
        {roles.join(", ")}
        <Typography lang="en" variant="body2" color="textSecondary">
          {notes}
        </Typography>
      </Part>
      {roles.length > 0 && (
        <Part title={t("scope")}>
          {scopes.length === 0 && t("noToken")}
          {scopes.map((way, index) => (
            <div key={way.join()}>
              {index > 0 && `${t("or")} `}
              <Code>{way.join(" + ")}</Code>
            </div>
          ))}
        </Part>
      )}
      {parameters.length > 0 && (
        <Part title={t("parameters")}>
          <FieldList
            isInput
            fields={parameters.map((one) => ({
              name: one.name,
              place: t(one.in),
              isRequired: one.required ?? false,
              schema: { description: one.description, ...one.schema },
            }))}
          />
        </Part>
      )}
      {body && (
        <Part title={`${t("body")} (${encoding})`}>
          <span lang="en">{body.description}</span>
          <FieldList isInput fields={fieldsOf(body)} />
        </Part>
      )}
      <Part title={t("answer")}>
        {answer.length > 0 ? (
          <FieldList fields={answer} />
        ) : (
          t(call.isDownload ? "file" : "empty")
        )}
      </Part>
      <Part title={t("example")}>
        <Snippet text={example}>
          <CopyButton size="small" text={example} />
          <CopyButton
            size="small"
            label={t("copyLink")}
            text={`${location.origin}${location.pathname}#${call.id}`}
          />
        </Snippet>
      </Part>
    </Box>
  );
}

function Part({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div>
      <Typography
        variant="overline"
        component="h3"
        color="textSecondary"
        sx={{ mb: 0.5 }}
      >
        {title}
      </Typography>
      <Typography component="div" variant="body2">
        {children}
      </Typography>
    </div>
  );
}
