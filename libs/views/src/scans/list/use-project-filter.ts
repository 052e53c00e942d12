import { skipToken } from "@ronda/api-client";
import { Id } from "@ronda/contract";
import type { Filter } from "@ronda/ui";
import { useState } from "react";
import { useProjects } from "../../projects/endpoints";
import { useTexts } from "../texts";

const CHOICES = 50;

export function useProjectFilter(isOffered: boolean): Filter[] {
  const t = useTexts();
  const [search, onSearch] = useState("");
  const query = useProjects(
    isOffered ? { query: { search, limit: CHOICES } } : skipToken,
  );
  const projects = query.data?.project ?? [];
  const accepts = (id: string) => Id.safeParse(id).success;

  const filter: Filter = {
    field: "project",
    type: "select",
    label: t("project"),
    options: projects.map(({ _id, name }) => ({ value: _id, label: name })),
    remote: { accepts, search, onSearch, query },
  };
  return isOffered ? [filter] : [];
}
