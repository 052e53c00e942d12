CREATE TABLE "address_ranges" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"company_id" uuid NOT NULL,
	"range" text NOT NULL,
	"reason" text NOT NULL,
	"approver_id" uuid NOT NULL,
	"approved_at" timestamp (3) with time zone NOT NULL,
	"revoker_id" uuid,
	"revoked_at" timestamp (3) with time zone,
	"revocation_reason" text
);
--> statement-breakpoint
CREATE TABLE "domains" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"company_id" uuid NOT NULL,
	"name" text NOT NULL,
	"token" text NOT NULL,
	"method" text,
	"confirmed_at" timestamp (3) with time zone,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "domains_companyId_name_unique" UNIQUE("company_id","name")
);
--> statement-breakpoint
CREATE TABLE "project_assets" (
	"project_id" uuid NOT NULL,
	"asset_id" uuid NOT NULL,
	CONSTRAINT "project_assets_project_id_asset_id_pk" PRIMARY KEY("project_id","asset_id")
);
--> statement-breakpoint
CREATE TABLE "project_days" (
	"project_id" uuid NOT NULL,
	"day" date NOT NULL,
	"open" jsonb NOT NULL,
	CONSTRAINT "project_days_project_id_day_pk" PRIMARY KEY("project_id","day")
);
--> statement-breakpoint
CREATE TABLE "projects" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"company_id" uuid NOT NULL,
	"program_id" uuid,
	"name" text NOT NULL,
	"description" text DEFAULT '' NOT NULL,
	"due_days" jsonb NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "projects_programId_unique" UNIQUE("program_id")
);
--> statement-breakpoint
CREATE TABLE "scan_lines" (
	"sequence" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "scan_lines_sequence_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"scan_id" uuid NOT NULL,
	"is_warning" boolean NOT NULL,
	"text" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "scans" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"sequence" bigint GENERATED ALWAYS AS IDENTITY (sequence name "scans_sequence_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"project_id" uuid NOT NULL,
	"engine" text,
	"target" text,
	"file_name" text,
	"file_bytes" integer,
	"format" text,
	"is_dry_run" boolean DEFAULT false NOT NULL,
	"has_file" boolean DEFAULT false NOT NULL,
	"status" text DEFAULT 'queued' NOT NULL,
	"is_cancelled" boolean DEFAULT false NOT NULL,
	"progress" integer DEFAULT 0 NOT NULL,
	"error" text,
	"records" integer DEFAULT 0 NOT NULL,
	"counts" jsonb,
	"preview" text,
	"starter_id" uuid,
	"created_at" timestamp (3) with time zone NOT NULL,
	"started_at" timestamp (3) with time zone,
	"heartbeat_at" timestamp (3) with time zone,
	"finished_at" timestamp (3) with time zone
);
--> statement-breakpoint
CREATE TABLE "scan_schedules" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"project_id" uuid NOT NULL,
	"engine" text NOT NULL,
	"target" text NOT NULL,
	"timing" jsonb NOT NULL,
	"next_run_at" timestamp (3) with time zone,
	"last_scan_id" uuid,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "scan_schedules_projectId_engine_target_unique" UNIQUE("project_id","engine","target")
);
--> statement-breakpoint
CREATE TABLE "surface_changes" (
	"scan_id" uuid NOT NULL,
	"item_id" uuid NOT NULL,
	"change" text NOT NULL,
	CONSTRAINT "surface_changes_scan_id_item_id_pk" PRIMARY KEY("scan_id","item_id")
);
--> statement-breakpoint
CREATE TABLE "surface_items" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"project_id" uuid NOT NULL,
	"key" text NOT NULL,
	"name" text NOT NULL,
	"host" text NOT NULL,
	"asset_type" text NOT NULL,
	"is_dismissed" boolean DEFAULT false NOT NULL,
	"is_gone" boolean DEFAULT false NOT NULL,
	"first_seen_at" timestamp (3) with time zone NOT NULL,
	"last_seen_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "surface_items_key_unique" UNIQUE("key")
);
--> statement-breakpoint
CREATE TABLE "surface_sightings" (
	"id" text PRIMARY KEY NOT NULL,
	"item_id" uuid NOT NULL,
	"project_id" uuid NOT NULL,
	"tool" text NOT NULL,
	"target" text NOT NULL,
	"source" text NOT NULL,
	"port" integer,
	"protocol" text,
	"detail" text,
	"is_reported" boolean NOT NULL
);
--> statement-breakpoint
CREATE TABLE "vulnerability_history" (
	"sequence" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "vulnerability_history_sequence_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"vulnerability_id" uuid NOT NULL,
	"type" text NOT NULL,
	"scan_id" uuid,
	"actor_id" uuid,
	"details" jsonb NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "sightings" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"vulnerability_id" uuid NOT NULL,
	"project_id" uuid NOT NULL,
	"tool" text NOT NULL,
	"rule" text NOT NULL,
	"target" text,
	"fingerprint" text NOT NULL,
	"differs_by" text,
	"family" text,
	"port" integer,
	"protocol" text,
	"names" text[] NOT NULL,
	"package" text,
	"cves" text[] NOT NULL,
	"severity" text NOT NULL,
	"score" numeric(3, 1),
	"details" text NOT NULL,
	"digest" text NOT NULL,
	"is_reported" boolean NOT NULL,
	"first_seen_at" timestamp (3) with time zone NOT NULL,
	"last_seen_at" timestamp (3) with time zone NOT NULL,
	"last_scan_id" uuid NOT NULL
);
--> statement-breakpoint
CREATE TABLE "vulnerabilities" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"project_id" uuid NOT NULL,
	"title" text NOT NULL,
	"indonesian_title" text,
	"severity" text NOT NULL,
	"asset" text,
	"names" text[] NOT NULL,
	"address" "inet",
	"port" integer,
	"location" text,
	"particulars" text,
	"package" text,
	"cves" text[] NOT NULL,
	"weakness" text,
	"assignee_id" uuid,
	"decision" text,
	"decision_reason" text,
	"accepted_until" timestamp (3) with time zone,
	"created_at" timestamp (3) with time zone NOT NULL,
	"opened_at" timestamp (3) with time zone NOT NULL,
	"closed_at" timestamp (3) with time zone
);
--> statement-breakpoint
ALTER TABLE "notifications" ADD COLUMN "project_id" uuid;--> statement-breakpoint
ALTER TABLE "notifications" ADD COLUMN "scan_id" uuid;--> statement-breakpoint
ALTER TABLE "address_ranges" ADD CONSTRAINT "address_ranges_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "address_ranges" ADD CONSTRAINT "address_ranges_approver_id_users_id_fk" FOREIGN KEY ("approver_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "address_ranges" ADD CONSTRAINT "address_ranges_revoker_id_users_id_fk" FOREIGN KEY ("revoker_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "domains" ADD CONSTRAINT "domains_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "project_assets" ADD CONSTRAINT "project_assets_project_id_projects_id_fk" FOREIGN KEY ("project_id") REFERENCES "public"."projects"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "project_assets" ADD CONSTRAINT "project_assets_asset_id_assets_id_fk" FOREIGN KEY ("asset_id") REFERENCES "public"."assets"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "project_days" ADD CONSTRAINT "project_days_project_id_projects_id_fk" FOREIGN KEY ("project_id") REFERENCES "public"."projects"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "projects" ADD CONSTRAINT "projects_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "projects" ADD CONSTRAINT "projects_program_id_programs_id_fk" FOREIGN KEY ("program_id") REFERENCES "public"."programs"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "scan_lines" ADD CONSTRAINT "scan_lines_scan_id_scans_id_fk" FOREIGN KEY ("scan_id") REFERENCES "public"."scans"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "scans" ADD CONSTRAINT "scans_project_id_projects_id_fk" FOREIGN KEY ("project_id") REFERENCES "public"."projects"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "scans" ADD CONSTRAINT "scans_starter_id_users_id_fk" FOREIGN KEY ("starter_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "scan_schedules" ADD CONSTRAINT "scan_schedules_project_id_projects_id_fk" FOREIGN KEY ("project_id") REFERENCES "public"."projects"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "scan_schedules" ADD CONSTRAINT "scan_schedules_last_scan_id_scans_id_fk" FOREIGN KEY ("last_scan_id") REFERENCES "public"."scans"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "surface_changes" ADD CONSTRAINT "surface_changes_item_id_surface_items_id_fk" FOREIGN KEY ("item_id") REFERENCES "public"."surface_items"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "surface_items" ADD CONSTRAINT "surface_items_project_id_projects_id_fk" FOREIGN KEY ("project_id") REFERENCES "public"."projects"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "surface_sightings" ADD CONSTRAINT "surface_sightings_item_id_surface_items_id_fk" FOREIGN KEY ("item_id") REFERENCES "public"."surface_items"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "vulnerability_history" ADD CONSTRAINT "vulnerability_history_vulnerability_id_vulnerabilities_id_fk" FOREIGN KEY ("vulnerability_id") REFERENCES "public"."vulnerabilities"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "vulnerability_history" ADD CONSTRAINT "vulnerability_history_actor_id_users_id_fk" FOREIGN KEY ("actor_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sightings" ADD CONSTRAINT "sightings_vulnerability_id_vulnerabilities_id_fk" FOREIGN KEY ("vulnerability_id") REFERENCES "public"."vulnerabilities"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "vulnerabilities" ADD CONSTRAINT "vulnerabilities_project_id_projects_id_fk" FOREIGN KEY ("project_id") REFERENCES "public"."projects"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "vulnerabilities" ADD CONSTRAINT "vulnerabilities_assignee_id_users_id_fk" FOREIGN KEY ("assignee_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "address_ranges_company_id_index" ON "address_ranges" USING btree ("company_id");--> statement-breakpoint
CREATE UNIQUE INDEX "address_ranges_company_id_range_index" ON "address_ranges" USING btree ("company_id","range") WHERE "address_ranges"."revoked_at" is null;--> statement-breakpoint
CREATE INDEX "project_assets_asset_id_index" ON "project_assets" USING btree ("asset_id");--> statement-breakpoint
CREATE INDEX "projects_company_id_index" ON "projects" USING btree ("company_id");--> statement-breakpoint
CREATE INDEX "scan_lines_scan_id_index" ON "scan_lines" USING btree ("scan_id");--> statement-breakpoint
CREATE INDEX "scans_project_id_created_at_index" ON "scans" USING btree ("project_id","created_at");--> statement-breakpoint
CREATE INDEX "scans_status_index" ON "scans" USING btree ("status");--> statement-breakpoint
CREATE INDEX "scan_schedules_next_run_at_index" ON "scan_schedules" USING btree ("next_run_at");--> statement-breakpoint
CREATE INDEX "surface_changes_item_id_index" ON "surface_changes" USING btree ("item_id");--> statement-breakpoint
CREATE INDEX "surface_items_project_id_index" ON "surface_items" USING btree ("project_id");--> statement-breakpoint
CREATE INDEX "surface_sightings_item_id_index" ON "surface_sightings" USING btree ("item_id");--> statement-breakpoint
CREATE INDEX "surface_sightings_project_id_target_index" ON "surface_sightings" USING btree ("project_id","target");--> statement-breakpoint
CREATE INDEX "vulnerability_history_vulnerability_id_index" ON "vulnerability_history" USING btree ("vulnerability_id");--> statement-breakpoint
CREATE INDEX "vulnerability_history_scan_id_type_index" ON "vulnerability_history" USING btree ("scan_id","type");--> statement-breakpoint
CREATE INDEX "sightings_vulnerability_id_index" ON "sightings" USING btree ("vulnerability_id");--> statement-breakpoint
CREATE INDEX "sightings_fingerprint_index" ON "sightings" USING btree ("fingerprint");--> statement-breakpoint
CREATE INDEX "sightings_project_id_target_index" ON "sightings" USING btree ("project_id","target");--> statement-breakpoint
CREATE INDEX "vulnerabilities_project_id_index" ON "vulnerabilities" USING btree ("project_id");--> statement-breakpoint
CREATE INDEX "vulnerabilities_accepted_until_index" ON "vulnerabilities" USING btree ("accepted_until") WHERE "vulnerabilities"."accepted_until" is not null;--> statement-breakpoint
ALTER TABLE "notifications" ADD CONSTRAINT "notifications_project_id_projects_id_fk" FOREIGN KEY ("project_id") REFERENCES "public"."projects"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "notifications_project_id_index" ON "notifications" USING btree ("project_id") WHERE "notifications"."project_id" is not null;