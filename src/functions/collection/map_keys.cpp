#include "functions/collection/map_keys.h"

#include "base/ascii.h"
#include "functions/collection/item_set.h"
#include "functions/collection/list_picker.h"
#include "text/value_text.h"
#include "vector/list_items.h"
#include "vector/selection.h"

namespace firesteel {

KeyRules::KeyRules(const CallSite& site, const DataType& key_type)
    : last_wins_(equals_ignoring_case(site.settings.text("spark.sql.mapKeyDedupPolicy"), "LAST_WIN")) {
  if (key_type.contains(TypeKind::Map) || key_type.contains(TypeKind::Variant)) {
    fail("DATATYPE_MISMATCH.INVALID_MAP_KEY_TYPE", "A map's keys cannot be of type {}.", key_type.sql());
  }
}

Vector KeyRules::enforce(const Vector& maps) const {
  const Vector compact = compact_list(maps);
  const Vector keys = normalize_reals(compact.child(0));
  ItemSet seen(keys);
  // A repeated key keeps its first place, and takes its last value.
  const BufferOf<Row> value_of_key = consecutive_rows(0, keys.size());
  PickedLists kept = PickedLists::make(compact.size(), compact.validity_buffer(), [&](size_t row, Picks& picks) {
    seen.reset(entry_at(compact, row).size);
    for (const Row key : items_of(entry_at(compact, row))) {
      if (!keys.is_valid(key)) fail("NULL_MAP_KEY", "A map's key cannot be null.");
      const Row first = seen.insert(key);
      value_of_key[first] = key;
      if (first == key) {
        picks.push_back(key);
      } else if (!last_wins_) {
        fail("DUPLICATED_MAP_KEY",
             "A map would have the key {} twice. To keep the last value, set spark.sql.mapKeyDedupPolicy to LAST_WIN.",
             value_to_sql(keys.value_at(key), keys.type()));
      }
    }
  });
  if (kept.picks.size() == keys.size()) return kept.holding(maps.type(), {keys, compact.child(1)});
  const Vector kept_keys = kept.gather(keys);
  for (Row& pick : kept.picks) pick = value_of_key[pick];
  return kept.holding(maps.type(), {kept_keys, kept.gather(compact.child(1))});
}

}  // namespace firesteel
