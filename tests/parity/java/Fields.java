import java.lang.reflect.Field;

/** Reaches the private fields that a class declares, on one object. */
record Fields(Class<?> owner, Object target) {
  @SuppressWarnings("unchecked")
  <T> T get(String name) {
    try {
      return (T) field(name).get(target);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  void set(String name, Object value) {
    try {
      field(name).set(target, value);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  private Field field(String name) throws NoSuchFieldException {
    Field field = owner.getDeclaredField(name);
    field.setAccessible(true);
    return field;
  }
}
