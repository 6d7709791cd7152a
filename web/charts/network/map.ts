import { readAsset } from "#assets";
import { geoNaturalEarth1, geoGraticule10, geoPath, type GeoPermissibleObjects } from "d3-geo";
import { svg } from "lit";
import { feature } from "topojson-client";
import { RULE } from "../palette.js";
import type { Scatter, Spot } from "./spots.js";
import type { Battle } from "./war.js";

type Topology = Parameters<typeof feature>[0];
type Place = [longitude: number, latitude: number];

const MARGIN = 22;
/** The projection's scales past which coarse coasts look wrong, and fine ones do too. */
const FINE_SCALE = 600;
const MOST_SCALE = 4000;

const coasts = new Map<string, Promise<GeoPermissibleObjects | undefined>>();

/** Nothing if the file cannot be had: the battles are then drawn on the graticule alone. */
function loadLand(file: string): Promise<GeoPermissibleObjects | undefined> {
  const land =
    coasts.get(file) ??
    readAsset(file)
      .then((response) => response.json() as Promise<Topology>)
      .then(({ objects, ...rest }) => objects.land && feature({ objects, ...rest }, objects.land))
      .catch(() => undefined);
  coasts.set(file, land);
  return land;
}

/** Opposite the widest stretch with no battle, so that the map's edge never cuts the Pacific war in two. */
export function centralMeridian(longitudes: number[]): number {
  const sorted = longitudes.toSorted((a, b) => a - b);
  let widest = { from: 0, gap: 0 };
  for (const [index, from] of sorted.entries()) {
    const gap = (sorted[index + 1] ?? (sorted[0] ?? 0) + 360) - from;
    if (gap > widest.gap) widest = { from, gap };
  }
  return ((widest.from + widest.gap / 2 + 360) % 360) - 180;
}

/** The battles that have coordinates. Made-up ones get no real coasts under them. */
export async function battleMap(
  battles: Battle[],
  [width, height]: [number, number],
  hasCoasts: boolean,
): Promise<Scatter> {
  const places = new Map<Battle, Place>();
  for (const battle of battles) {
    const { place } = battle.record;
    if (place) places.set(battle, [place[1], place[0]]);
  }
  const coordinates = [...places.values()];
  const projection = geoNaturalEarth1().rotate([-centralMeridian(coordinates.map(([x]) => x)), 0]);
  const frame = (inset: number): [Place, Place] => [
    [inset, inset],
    [width - inset, height - inset],
  ];
  const [first] = coordinates;
  projection.fitExtent(
    frame(MARGIN),
    first ? { type: "MultiPoint", coordinates } : { type: "Sphere" },
  );
  if (first && !(projection.scale() < MOST_SCALE)) {
    const [x, y] = projection.scale(MOST_SCALE).translate([0, 0])(first) ?? [0, 0];
    projection.translate([width / 2 - x, height / 2 - y]);
  }
  const spots = new Map<Battle, Spot>();
  for (const [battle, place] of places) {
    const [x, y] = projection(place) ?? [0, 0];
    spots.set(battle, { x, y });
  }

  const path = geoPath(projection.clipExtent(frame(0))).digits(1);
  const isClose = projection.scale() > FINE_SCALE;
  const land = hasCoasts ? await loadLand(isClose ? "land-50m.json" : "land-110m.json") : undefined;
  const ground = svg`<path d=${path({ type: "Sphere" }) ?? ""} fill="var(--sea)" />
    <path d=${path(geoGraticule10()) ?? ""} fill="none" stroke=${RULE} stroke-width="0.5" />
    <path d=${(land && path(land)) ?? ""} fill="var(--land)" />`;
  return { width, height, radius: width < 500 && !isClose ? 2.25 : 3.5, ground, spots };
}
