@tool
extends RefCounted
# Puts into words why an animal is doing what it does.

const OUTCOMES: Dictionary[int, String] = {
	Veld.ROW_OUTCOME_FIRED: "fires",
	Veld.ROW_OUTCOME_DECLINED: "finds nothing to do",
	Veld.ROW_OUTCOME_WRONG_LIGHT: "waits for other light",
	Veld.ROW_OUTCOME_WRONG_STATE: "waits for other health, hunger, aggression or hour",
	Veld.ROW_OUTCOME_OUTRANKED: "is outranked",
	Veld.ROW_OUTCOME_NOT_REACHED: "is not reached",
}
const ACTIVITIES: PackedStringArray = [
	"idle", "feed", "drink", "rest", "sleep", "watch", "travel", "flee", "hunt", "fight", "hidden"
]
const BOUTS: PackedStringArray = ["undecided", "feed", "rest", "travel", "drink"]


static func of(simulation: VeldWorld, handle: int, species_ids: PackedStringArray) -> String:
	var animal := simulation.animal(handle)
	var insight := simulation.look_into(handle)
	var lines := PackedStringArray([
		"%s %d: %s, by its row %s, at %.1f m/s" % [
			species_ids[animal.species], animal.id, ACTIVITIES[animal.activity], animal.behaviour, animal.speed
		],
		"Health %.0f, fear %.2f, hunger %.1f, endurance %.0f%%" % [
			animal.health, animal.fear, animal.hunger, 100.0 * animal.endurance
		],
		"Sees %.0f m, smells %.0f m; its group of %d is %s" % [
			insight.sight, insight.smell, insight.group_size, "alarmed" if insight.group_alarmed else "calm"
		],
	])
	if insight.group_bout != Veld.BOUT_UNDECIDED:
		lines.append("Its bout is %s; thirst %.0f%%, owed %.0f s of rest" % [
			BOUTS[insight.group_bout], 100.0 * insight.group_thirst, insight.group_tiredness
		])
	var places := PackedStringArray()
	for place: String in ["danger", "kill", "water", "cover", "shelter"]:
		if insight.get("has_group_" + place):
			var at: Vector2 = insight.get("group_" + place)
			places.append("%s %.0f m" % [place, at.distance_to(Vector2(animal.position.x, animal.position.z))])
	if not places.is_empty():
		lines.append("Remembers %s" % ", ".join(places))
	var rows := simulation.brain(handle).rows()
	var outcomes := simulation.explain(handle)
	for index in mini(rows.size(), outcomes.size()):
		var row: VeldBrainRow = rows[index]
		var targets := " (%s)" % ", ".join(row.targets) if not row.targets.is_empty() else ""
		lines.append("%d. %s%s %s" % [index + 1, row.behaviour, targets, OUTCOMES[outcomes[index]]])
	return "\n".join(lines)
