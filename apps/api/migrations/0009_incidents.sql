CREATE TABLE "alert_sources" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"company_id" uuid NOT NULL,
	"name" text NOT NULL,
	"time_zone" text DEFAULT 'Asia/Jakarta' NOT NULL,
	"key_digest" text,
	"key_hint" text,
	"created_at" timestamp (3) with time zone NOT NULL,
	"last_received_at" timestamp (3) with time zone,
	CONSTRAINT "alert_sources_keyDigest_unique" UNIQUE("key_digest")
);
--> statement-breakpoint
CREATE TABLE "alert_entities" (
	"alert_id" uuid NOT NULL,
	"entity_id" uuid NOT NULL,
	CONSTRAINT "alert_entities_alert_id_entity_id_pk" PRIMARY KEY("alert_id","entity_id")
);
--> statement-breakpoint
CREATE TABLE "alert_events" (
	"key" text PRIMARY KEY NOT NULL,
	"alert_id" uuid NOT NULL,
	"occurred_at" timestamp (3) with time zone NOT NULL,
	"original" text NOT NULL,
	"map_hour" timestamp (3) with time zone,
	"map_country" text,
	"map_category" text
);
--> statement-breakpoint
CREATE TABLE "alerts" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"company_id" uuid NOT NULL,
	"source_id" uuid NOT NULL,
	"group_key" text NOT NULL,
	"format" text NOT NULL,
	"rule" text NOT NULL,
	"title" text NOT NULL,
	"severity" text NOT NULL,
	"severity_rank" integer GENERATED ALWAYS AS (array_position('{informational,low,medium,high,critical}'::text[], severity) - 1) STORED NOT NULL,
	"category" text NOT NULL,
	"subject_id" uuid,
	"search_text" text DEFAULT '' NOT NULL,
	"count" integer NOT NULL,
	"first_seen_at" timestamp (3) with time zone NOT NULL,
	"last_seen_at" timestamp (3) with time zone NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"status" text DEFAULT 'new' NOT NULL,
	"acknowledged_at" timestamp (3) with time zone,
	"handler_id" uuid,
	"handled_at" timestamp (3) with time zone,
	"dismiss_reason" text,
	"incident_id" uuid
);
--> statement-breakpoint
CREATE TABLE "breaches" (
	"incident_id" uuid PRIMARY KEY NOT NULL,
	"known_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "notice_facts" (
	"incident_id" uuid PRIMARY KEY NOT NULL,
	"facts" text NOT NULL,
	"revision" integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE "incident_notices" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"incident_id" uuid NOT NULL,
	"recipient" text NOT NULL,
	"regulator_id" uuid,
	"regulator_name" text,
	"hours" integer,
	"follows_breach" boolean NOT NULL,
	"known_at" timestamp (3) with time zone NOT NULL,
	"starter_id" uuid NOT NULL,
	"remind_at" timestamp (3) with time zone,
	"sent_at" timestamp (3) with time zone,
	"channel" text,
	"sent_letter" text,
	CONSTRAINT "incident_notices_incidentId_regulatorId_unique" UNIQUE("incident_id","regulator_id"),
	CONSTRAINT "incident_notices_sent_once_known" CHECK (sent_at >= known_at),
	CONSTRAINT "incident_notices_sent_whole" CHECK (num_nonnulls(sent_at, channel, sent_letter) in (0, 3))
);
--> statement-breakpoint
CREATE TABLE "regulators" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"company_id" uuid NOT NULL,
	"name" text NOT NULL,
	"hours" integer NOT NULL,
	"scope" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "entities" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"company_id" uuid NOT NULL,
	"type" text NOT NULL,
	"value" text NOT NULL,
	"key" text NOT NULL,
	"is_drawn" boolean DEFAULT true NOT NULL,
	"listed_at" timestamp (3) with time zone,
	CONSTRAINT "entities_key_unique" UNIQUE("key")
);
--> statement-breakpoint
CREATE TABLE "incident_entities" (
	"incident_id" uuid NOT NULL,
	"entity_id" uuid NOT NULL,
	"added_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "incident_entities_incident_id_entity_id_pk" PRIMARY KEY("incident_id","entity_id")
);
--> statement-breakpoint
CREATE TABLE "incident_evidence" (
	"file_id" uuid PRIMARY KEY NOT NULL,
	"incident_id" uuid NOT NULL,
	"adder_id" uuid NOT NULL,
	"note" text
);
--> statement-breakpoint
CREATE TABLE "incident_tasks" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"sequence" bigint GENERATED ALWAYS AS IDENTITY (sequence name "incident_tasks_sequence_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"incident_id" uuid NOT NULL,
	"playbook_id" uuid,
	"phase" text NOT NULL,
	"title" text NOT NULL,
	"guidance" text NOT NULL,
	"assignee_id" uuid,
	"due_at" timestamp (3) with time zone,
	"done_at" timestamp (3) with time zone,
	"done_by_id" uuid,
	"note" text,
	"revision" integer DEFAULT 1 NOT NULL
);
--> statement-breakpoint
CREATE TABLE "incident_entries" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"sequence" bigint GENERATED ALWAYS AS IDENTITY (sequence name "incident_entries_sequence_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"incident_id" uuid NOT NULL,
	"happening" text NOT NULL,
	"kind" text DEFAULT 'change' NOT NULL,
	"amends_id" uuid,
	"actor_id" uuid,
	"occurred_at" timestamp (3) with time zone NOT NULL,
	"recorded_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "incident_entries_amendsId_unique" UNIQUE("amends_id")
);
--> statement-breakpoint
CREATE TABLE "incident_people" (
	"incident_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	CONSTRAINT "incident_people_incident_id_user_id_pk" PRIMARY KEY("incident_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "incident_targets" (
	"company_id" uuid PRIMARY KEY NOT NULL,
	"targets" jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "incidents" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"company_id" uuid NOT NULL,
	"reference" text NOT NULL,
	"title" text NOT NULL,
	"severity" text NOT NULL,
	"phase" text DEFAULT 'triage' NOT NULL,
	"accounts" text NOT NULL,
	"lead_id" uuid,
	"finding_id" uuid,
	"is_restricted" boolean DEFAULT false NOT NULL,
	"staff_called_at" timestamp (3) with time zone,
	"help_message" text,
	"revision" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"closed_at" timestamp (3) with time zone,
	"first_led_at" timestamp (3) with time zone,
	"phase_changes" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"targets" jsonb,
	CONSTRAINT "incidents_reference_unique" UNIQUE("reference")
);
--> statement-breakpoint
CREATE TABLE "playbooks" (
	"company_id" uuid NOT NULL,
	"id" uuid NOT NULL,
	"sequence" bigint GENERATED ALWAYS AS IDENTITY (sequence name "playbooks_sequence_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"content" text NOT NULL,
	"revision" integer NOT NULL,
	CONSTRAINT "playbooks_company_id_id_pk" PRIMARY KEY("company_id","id")
);
--> statement-breakpoint
CREATE TABLE "response_settings" (
	"company_id" uuid PRIMARY KEY NOT NULL,
	"on_call_email" text,
	"on_call_language" text DEFAULT 'en' NOT NULL,
	"on_call_mailed_at" timestamp (3) with time zone,
	"unannounced" integer DEFAULT 0 NOT NULL,
	"unannounced_alert_id" uuid,
	"is_on_map" boolean DEFAULT false NOT NULL
);
--> statement-breakpoint
CREATE TABLE "origin_tallies" (
	"company_id" uuid NOT NULL,
	"hour" timestamp (3) with time zone NOT NULL,
	"country" text NOT NULL,
	"category" text NOT NULL,
	"count" integer NOT NULL,
	CONSTRAINT "origin_tallies_company_id_hour_country_category_pk" PRIMARY KEY("company_id","hour","country","category")
);
--> statement-breakpoint
ALTER TABLE "requests" ALTER COLUMN "service" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "notifications" ADD COLUMN "incident_id" uuid;--> statement-breakpoint
ALTER TABLE "requests" ADD COLUMN "pdp_answers" text;--> statement-breakpoint
ALTER TABLE "alert_sources" ADD CONSTRAINT "alert_sources_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "alerts" ADD CONSTRAINT "alerts_source_id_alert_sources_id_fk" FOREIGN KEY ("source_id") REFERENCES "public"."alert_sources"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "alerts" ADD CONSTRAINT "alerts_handler_id_users_id_fk" FOREIGN KEY ("handler_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "alerts" ADD CONSTRAINT "alerts_incident_id_incidents_id_fk" FOREIGN KEY ("incident_id") REFERENCES "public"."incidents"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "breaches" ADD CONSTRAINT "breaches_incident_id_incidents_id_fk" FOREIGN KEY ("incident_id") REFERENCES "public"."incidents"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "notice_facts" ADD CONSTRAINT "notice_facts_incident_id_incidents_id_fk" FOREIGN KEY ("incident_id") REFERENCES "public"."incidents"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "incident_notices" ADD CONSTRAINT "incident_notices_incident_id_incidents_id_fk" FOREIGN KEY ("incident_id") REFERENCES "public"."incidents"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "incident_notices" ADD CONSTRAINT "incident_notices_regulator_id_regulators_id_fk" FOREIGN KEY ("regulator_id") REFERENCES "public"."regulators"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "incident_notices" ADD CONSTRAINT "incident_notices_starter_id_users_id_fk" FOREIGN KEY ("starter_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "regulators" ADD CONSTRAINT "regulators_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "entities" ADD CONSTRAINT "entities_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "incident_entities" ADD CONSTRAINT "incident_entities_incident_id_incidents_id_fk" FOREIGN KEY ("incident_id") REFERENCES "public"."incidents"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "incident_entities" ADD CONSTRAINT "incident_entities_entity_id_entities_id_fk" FOREIGN KEY ("entity_id") REFERENCES "public"."entities"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "incident_evidence" ADD CONSTRAINT "incident_evidence_file_id_files_id_fk" FOREIGN KEY ("file_id") REFERENCES "public"."files"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "incident_evidence" ADD CONSTRAINT "incident_evidence_incident_id_incidents_id_fk" FOREIGN KEY ("incident_id") REFERENCES "public"."incidents"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "incident_evidence" ADD CONSTRAINT "incident_evidence_adder_id_users_id_fk" FOREIGN KEY ("adder_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "incident_tasks" ADD CONSTRAINT "incident_tasks_incident_id_incidents_id_fk" FOREIGN KEY ("incident_id") REFERENCES "public"."incidents"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "incident_tasks" ADD CONSTRAINT "incident_tasks_assignee_id_users_id_fk" FOREIGN KEY ("assignee_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "incident_tasks" ADD CONSTRAINT "incident_tasks_done_by_id_users_id_fk" FOREIGN KEY ("done_by_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "incident_entries" ADD CONSTRAINT "incident_entries_incident_id_incidents_id_fk" FOREIGN KEY ("incident_id") REFERENCES "public"."incidents"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "incident_entries" ADD CONSTRAINT "incident_entries_amends_id_incident_entries_id_fk" FOREIGN KEY ("amends_id") REFERENCES "public"."incident_entries"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "incident_entries" ADD CONSTRAINT "incident_entries_actor_id_users_id_fk" FOREIGN KEY ("actor_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "incident_people" ADD CONSTRAINT "incident_people_incident_id_incidents_id_fk" FOREIGN KEY ("incident_id") REFERENCES "public"."incidents"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "incident_people" ADD CONSTRAINT "incident_people_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "incident_targets" ADD CONSTRAINT "incident_targets_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "incidents" ADD CONSTRAINT "incidents_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "incidents" ADD CONSTRAINT "incidents_lead_id_users_id_fk" FOREIGN KEY ("lead_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "incidents" ADD CONSTRAINT "incidents_finding_id_findings_id_fk" FOREIGN KEY ("finding_id") REFERENCES "public"."findings"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "playbooks" ADD CONSTRAINT "playbooks_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "response_settings" ADD CONSTRAINT "response_settings_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "origin_tallies" ADD CONSTRAINT "origin_tallies_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "alert_sources_company_id_index" ON "alert_sources" USING btree ("company_id");--> statement-breakpoint
CREATE INDEX "alert_entities_entity_id_index" ON "alert_entities" USING btree ("entity_id");--> statement-breakpoint
CREATE INDEX "alert_events_alert_id_occurred_at_index" ON "alert_events" USING btree ("alert_id","occurred_at");--> statement-breakpoint
CREATE INDEX "alerts_latest" ON "alerts" USING btree ("company_id","last_seen_at","created_at","status","severity_rank","category","source_id");--> statement-breakpoint
CREATE INDEX "alerts_company_id_created_at_index" ON "alerts" USING btree ("company_id","created_at");--> statement-breakpoint
CREATE INDEX "alerts_company_id_severity_rank_last_seen_at_index" ON "alerts" USING btree ("company_id","severity_rank","last_seen_at");--> statement-breakpoint
CREATE INDEX "alerts_company_id_count_last_seen_at_index" ON "alerts" USING btree ("company_id","count","last_seen_at");--> statement-breakpoint
CREATE INDEX "alerts_kinds" ON "alerts" USING btree ("company_id","status","severity_rank","category","source_id");--> statement-breakpoint
CREATE INDEX "alerts_trigrams" ON "alerts" USING gin (search_text gin_trgm_ops);--> statement-breakpoint
CREATE INDEX "alerts_group_key_index" ON "alerts" USING btree ("group_key");--> statement-breakpoint
CREATE INDEX "alerts_incident_id_index" ON "alerts" USING btree ("incident_id") WHERE "alerts"."incident_id" is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "incident_notices_incident_id_recipient_index" ON "incident_notices" USING btree ("incident_id","recipient") WHERE recipient <> 'regulator';--> statement-breakpoint
CREATE INDEX "incident_notices_remind_at_index" ON "incident_notices" USING btree ("remind_at") WHERE sent_at is null;--> statement-breakpoint
CREATE INDEX "regulators_company_id_index" ON "regulators" USING btree ("company_id");--> statement-breakpoint
CREATE INDEX "entities_company_id_type_index" ON "entities" USING btree ("company_id","type");--> statement-breakpoint
CREATE INDEX "entities_company_id_listed_at_index" ON "entities" USING btree ("company_id","listed_at") WHERE "entities"."listed_at" is not null;--> statement-breakpoint
CREATE INDEX "incident_entities_entity_id_index" ON "incident_entities" USING btree ("entity_id");--> statement-breakpoint
CREATE INDEX "incident_evidence_incident_id_index" ON "incident_evidence" USING btree ("incident_id");--> statement-breakpoint
CREATE INDEX "incident_evidence_adder_id_index" ON "incident_evidence" USING btree ("adder_id");--> statement-breakpoint
CREATE INDEX "incident_tasks_incident_id_index" ON "incident_tasks" USING btree ("incident_id");--> statement-breakpoint
CREATE INDEX "incident_entries_incident_id_occurred_at_index" ON "incident_entries" USING btree ("incident_id","occurred_at");--> statement-breakpoint
CREATE INDEX "incidents_company_id_created_at_index" ON "incidents" USING btree ("company_id","created_at");--> statement-breakpoint
CREATE INDEX "incidents_finding_id_index" ON "incidents" USING btree ("finding_id");--> statement-breakpoint
ALTER TABLE "notifications" ADD CONSTRAINT "notifications_incident_id_incidents_id_fk" FOREIGN KEY ("incident_id") REFERENCES "public"."incidents"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "requests" ADD CONSTRAINT "requests_testing_has_service" CHECK ((kind in ('quotation', 'project')) = (service is not null));--> statement-breakpoint
CREATE FUNCTION write_alert_search_text() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  NEW.search_text := lower(concat_ws(' ', '', NEW.title, NEW.rule, (SELECT value FROM entities WHERE id = NEW.subject_id)));
  RETURN NEW;
END $$;--> statement-breakpoint
CREATE TRIGGER alerts_search_text BEFORE INSERT ON alerts FOR EACH ROW EXECUTE FUNCTION write_alert_search_text();
--> statement-breakpoint
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON incident_entries
	FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
