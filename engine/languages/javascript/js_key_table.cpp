#include "engine/languages/javascript/js_key_table.h"

namespace engine {

JsKeyTable::JsKeyTable(JsRealm& realm, JSContext* context, JS::HandleObject table)
    : m_realm(realm)
    , m_context(context)
    , m_compare(context)
    , m_compareAll(context)
    , m_batch(context)
{
    if (!JS_GetProperty(context, table, "compare", &m_compare)
        || !JS_GetProperty(context, table, "compareAll", &m_compareAll)
        || !JS_GetProperty(context, table, "batch", &m_batch))
        throw std::bad_alloc();
}

int JsKeyTable::compare(int a, int b)
{
    JS::RootedValueArray<2> arguments(m_context);
    arguments[0].setInt32(a);
    arguments[1].setInt32(b);
    return m_realm.call(m_compare, arguments).toInt32();
}

std::span<qint32> JsKeyTable::batch(const JS::AutoRequireNoGC& noCollection) const
{
    bool shared = false;
    JSObject* array = &m_batch.toObject();
    // The job can replace Int32Array, so the array is not taken on trust.
    if (!JS::TypedArray<JS::Scalar::Int32>::fromObject(array)
        || JS_GetTypedArrayLength(array) < largestBatch)
        throw std::bad_alloc();
    return {JS_GetInt32ArrayData(array, &shared, noCollection), largestBatch};
}

void JsKeyTable::compareAll(std::span<qint32> keys, int pivot, bool pivotFirst)
{
    std::ranges::copy(keys, batch(JS::AutoCheckCannotGC()).begin());
    JS::RootedValueArray<3> arguments(m_context);
    arguments[0].setInt32(static_cast<int>(keys.size()));
    arguments[1].setInt32(pivot);
    arguments[2].setBoolean(pivotFirst);
    m_realm.call(m_compareAll, arguments);
    std::ranges::copy(batch(JS::AutoCheckCannotGC()).first(keys.size()), keys.begin());
}

} // namespace engine
