"""Run by Home Assistant's own Python: its demo devices on loopback. It writes out a token."""

import asyncio
import sys
from datetime import timedelta
from pathlib import Path

from homeassistant import auth, bootstrap, config_entries, core, loader
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.helpers import area_registry, device_registry, entity_registry
from homeassistant.setup import async_setup_component

UNLOCK = [{"action": "lock.unlock", "target": {"entity_id": "lock.front_door"}}]
OWNERS_OWN = {
    "script": {"visitor": {"alias": "Visitor", "sequence": UNLOCK}},
    "scene": [{"name": "Welcome", "entities": {"lock.front_door": "unlocked"}}],
    "input_button": {"buzzer": {"name": "Buzzer"}},
    "automation": [
        {"triggers": [trigger], "actions": UNLOCK}
        for trigger in (
            {"trigger": "conversation", "command": "party time"},
            {"trigger": "state", "entity_id": "input_button.buzzer"},
        )
    ],
}
EXPOSED = "lock.front_door cover.garage_door script.visitor scene.welcome input_button.buzzer"


async def main(folder, port):
    hass = core.HomeAssistant(str(folder))
    hass.config.skip_pip = True
    loader.async_setup(hass)
    config = {"http": {"server_host": ["127.0.0.1"], "server_port": port}} | OWNERS_OWN
    hass.config_entries = config_entries.ConfigEntries(hass, config)
    await bootstrap.async_load_base_functionality(hass)
    hass.auth = await auth.auth_manager_from_config(hass, [], [])
    for part in ("homeassistant", "http", "api", "websocket_api", "config", "conversation"):
        assert await async_setup_component(hass, part, {part: {}} | config), part
    for part in (*OWNERS_OWN, "demo"):  # The demo would set input_button up in its own way.
        assert await async_setup_component(hass, part, {part: {}} | config), part
    flow = await hass.config_entries.flow.async_init("mcp_server", context={"source": "user"})
    await hass.config_entries.flow.async_configure(flow["flow_id"], {})
    await hass.async_start()
    await hass.async_block_till_done()
    kitchen = area_registry.async_get(hass).async_get_or_create("Kitchen")
    entities = entity_registry.async_get(hass)
    lamp = entities.async_get("light.kitchen_lights").device_id
    device_registry.async_get(hass).async_update_device(lamp, area_id=kitchen.id)
    entities.async_update_entity(
        "light.bed_light", aliases=[entity_registry.COMPUTED_NAME, "床头灯"]
    )
    for entity in EXPOSED.split():
        async_expose_entity(hass, "conversation", entity, True)
    user = await hass.auth.async_create_user("Owner", group_ids=["system-admin"])
    refresh = await hass.auth.async_create_refresh_token(
        user,
        client_name="tests",
        token_type="long_lived_access_token",
        access_token_expiration=timedelta(days=1),
    )
    print(hass.auth.async_create_access_token(refresh), flush=True)
    await asyncio.Event().wait()


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1]), int(sys.argv[2])))
