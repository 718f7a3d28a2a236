/* value % divisor, which a small chip would need a large helper for. */
@name@_FUNCTION_ @type@ @name@_@function@_(@type@ value, @type@ divisor) {
    @type@ multiple = divisor;
    while (multiple <= value >> 1) {
        multiple = @name@_CAST_(@type@, multiple << 1);
    }
    for (; value >= divisor; multiple = @name@_CAST_(@type@, multiple >> 1)) {
        if (value >= multiple) {
            value = @name@_CAST_(@type@, value - multiple);
        }
    }
    return value;
}
