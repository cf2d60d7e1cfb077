import { Pause, Play, Presentation, Trophy } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { HostSettings } from "#generated/types/protocol";
import { putInAddress, valueInAddress } from "#lib/address/query";
import { call } from "#lib/api/api";
import { NameButton } from "#lib/names/NameButton";
import { JOIN_SCREEN_PATH, TOURNAMENTS_PATH } from "#lib/site/paths";
import { ConnectionNotice } from "#lib/socket/ConnectionNotice";
import { socket } from "#lib/socket/socket";
import { commonText } from "#lib/text/common";
import { hostText } from "#lib/text/host";
import { TO_HUB } from "#lib/ui/BackButton";
import { Button, LinkButton } from "#lib/ui/Button";
import { Toggle } from "#lib/ui/fields";
import { PageLayout } from "#lib/ui/PageLayout";
import { Pending } from "#lib/ui/Pending";
import { ChatTab } from "./chat/ChatTab";
import "./console.css";
import { HostsOnly } from "./HostsOnly";
import { LogTab } from "./LogTab";
import { changeSettings, useConsole } from "./news";
import { PeopleTab } from "./people/PeopleTab";
import { PersonDialog } from "./people/PersonDialog";
import { SettingsTab } from "./settings/SettingsTab";
import { useOptimistic } from "./useOptimistic";

const TABS = ["people", "chat", "settings", "log"] as const;
type Tab = (typeof TABS)[number];

export function ConsolePage(): VNode {
  return (
    <HostsOnly>
      <Console />
    </HostsOnly>
  );
}

function Console(): VNode {
  const [tab, setTab] = useState<Tab>(
    TABS.find((name) => name === valueInAddress("tab")) ?? "people",
  );
  const [personId, openPerson] = useState<string>();
  const settings = useConsole(() => call("GET /host/settings"));
  const reports = useConsole(() => call("GET /host/reports")).value?.reports ?? [];
  function choose(chosen: Tab): void {
    setTab(chosen);
    putInAddress("tab", chosen);
  }
  const tools = (
    <>
      <NameButton />
      <LinkButton icon={Trophy} href={TOURNAMENTS_PATH}>
        {commonText.tournaments}
      </LinkButton>
    </>
  );
  return (
    <PageLayout title={hostText.title} back={TO_HUB} tools={tools}>
      {settings.value ? (
        <div class="console">
          <QuickActions stored={settings.value} />
          <nav class="console-tabs" aria-label={hostText.sections}>
            {TABS.map((name) => {
              const waiting = name === "chat" ? reports.length : 0;
              return (
                <Button
                  key={name}
                  aria-pressed={name === tab}
                  aria-label={waiting ? hostText.withReports(waiting) : undefined}
                  onClick={() => choose(name)}
                >
                  {hostText.tabs[name]}
                  {waiting > 0 && <b class="badge">{waiting}</b>}
                </Button>
              );
            })}
          </nav>
          {tab === "people" && <PeopleTab onPerson={openPerson} />}
          {tab === "chat" && <ChatTab reports={reports} onPerson={openPerson} />}
          {/* Kept while it is hidden, with whatever has been half typed in it. */}
          <div hidden={tab !== "settings"}>
            <SettingsTab stored={settings.value} onPerson={openPerson} />
          </div>
          {tab === "log" && <LogTab />}
        </div>
      ) : (
        <div class="card stack">
          <Pending loaded={settings} />
        </div>
      )}
      {personId && (
        <PersonDialog key={personId} id={personId} onClose={() => openPerson(undefined)} />
      )}
      <ConnectionNotice problem={socket.connectionProblem.value} />
    </PageLayout>
  );
}

/** What a teacher needs in a hurry, whichever section is open. */
function QuickActions({ stored }: { stored: HostSettings }): VNode {
  const [{ classroom, paused, door, code }, change] = useOptimistic(stored, changeSettings);
  return (
    <section class="card quick-actions" data-paused={paused}>
      <Toggle
        label={hostText.classroom}
        hint={hostText.classroomHint}
        value={classroom}
        onChange={(classroom) => change({ classroom })}
      />
      <p class="door-state">
        <span class="caption">
          {door === "code" ? hostText.settings.code : hostText.settings.door}
        </span>
        <strong translate={door !== "code"}>
          {door === "code" ? code : hostText.doorIs[door]}
        </strong>
      </p>
      <LinkButton icon={Presentation} href={JOIN_SCREEN_PATH}>
        {hostText.joinScreen}
      </LinkButton>
      <Button
        tone="primary"
        icon={paused ? Play : Pause}
        onClick={() => change({ paused: !paused })}
      >
        {paused ? hostText.resume : hostText.pause}
      </Button>
    </section>
  );
}
