#pragma once

#include "engine/languages/javascript/js_realm.h"
#include "engine/stages/job_code.h"

namespace engine {

/// A spill's keys as key_table.js holds them.
class JsKeyTable : public KeyTable {
public:
    /// `table` is what `loadKeys` returned in that realm.
    JsKeyTable(JsRealm& realm, JSContext* context, JS::HandleObject table);

    [[nodiscard]] int compare(int a, int b) override;
    void compareAll(std::span<qint32> keys, int pivot, bool pivotFirst) override;

private:
    [[nodiscard]] std::span<qint32> batch(const JS::AutoRequireNoGC& noCollection) const;

    JsRealm& m_realm;
    JSContext* m_context;
    JS::PersistentRootedValue m_compare;
    JS::PersistentRootedValue m_compareAll;
    JS::PersistentRootedValue m_batch;
};

} // namespace engine
