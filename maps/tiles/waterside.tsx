<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="waterside" tilewidth="64" tileheight="64" tilecount="480" columns="32">
 <image source="waterside.png" width="2048" height="960" />
 <tile id="0">
  <properties>
   <property name="stamp" value="bank" />
   <property name="stamp columns" type="int" value="16" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="stamp" value="lichen" />
   <property name="stamp columns" type="int" value="16" />
   <property name="stamp rows" type="int" value="2" />
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="stamp" value="deeps" />
   <property name="stamp columns" type="int" value="16" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="stamp" value="shallows" />
   <property name="stamp columns" type="int" value="16" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="stamp" value="ship upright" />
   <property name="stamp columns" type="int" value="5" />
   <property name="stamp rows" type="int" value="10" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="stamp" value="coaster upright" />
   <property name="stamp columns" type="int" value="5" />
   <property name="stamp rows" type="int" value="10" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="stamp" value="barge" />
   <property name="stamp columns" type="int" value="6" />
   <property name="stamp rows" type="int" value="3" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="115">
  <properties>
   <property name="stamp" value="barge upright" />
   <property name="stamp columns" type="int" value="3" />
   <property name="stamp rows" type="int" value="6" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="stamp" value="crane west" />
   <property name="stamp columns" type="int" value="4" />
   <property name="stamp rows" type="int" value="2" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="121" type="low cover" />
 <tile id="122" type="low cover" />
 <tile id="124">
  <properties>
   <property name="stamp" value="crane north" />
   <property name="stamp columns" type="int" value="2" />
   <property name="stamp rows" type="int" value="4" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="127" type="low cover">
  <properties>
   <property name="stamp" value="fish rack upright" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="3" />
  </properties>
 </tile>
 <tile id="153" type="low cover" />
 <tile id="154" type="low cover" />
 <tile id="159" type="low cover" />
 <tile id="188" type="low cover" />
 <tile id="189" type="low cover" />
 <tile id="191" type="low cover" />
 <tile id="215" type="low cover">
  <properties>
   <property name="stamp" value="crane east" />
   <property name="stamp columns" type="int" value="4" />
   <property name="stamp rows" type="int" value="2" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="216" type="low cover" />
 <tile id="220" type="low cover" />
 <tile id="221" type="low cover" />
 <tile id="223" type="low cover">
  <properties>
   <property name="stamp" value="lobster pots" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="236">
  <properties>
   <property name="stamp" value="green boat" />
   <property name="stamp columns" type="int" value="3" />
   <property name="stamp rows" type="int" value="2" />
   <property name="stamp shadow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="240" type="low cover">
  <properties>
   <property name="stamp" value="fish rack" />
   <property name="stamp columns" type="int" value="3" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="241" type="low cover" />
 <tile id="242" type="low cover" />
 <tile id="247" type="low cover" />
 <tile id="248" type="low cover" />
 <tile id="255" type="low cover">
  <properties>
   <property name="stamp" value="anchor" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="272" type="low cover">
  <properties>
   <property name="stamp" value="fish box" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="273">
  <properties>
   <property name="stamp" value="reeds 1" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="274">
  <properties>
   <property name="stamp" value="reeds 2" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="284">
  <properties>
   <property name="stamp" value="quay foot" />
   <property name="stamp columns" type="int" value="4" />
   <property name="stamp rows" type="int" value="4" />
  </properties>
 </tile>
 <tile id="304">
  <properties>
   <property name="stamp" value="lilies" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <tile id="305">
  <properties>
   <property name="stamp" value="gulls" />
   <property name="stamp columns" type="int" value="1" />
   <property name="stamp rows" type="int" value="1" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="bank" type="corner" tile="15">
   <wangcolor name="bank" color="#d3a23c" tile="15" probability="1" />
   <wangtile tileid="1" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="2" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="3" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="4" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="5" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="6" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="7" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="8" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="9" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="10" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="11" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="12" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="13" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="14" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="15" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="33" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="34" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="35" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="36" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="37" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="38" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="39" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="40" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="41" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="42" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="43" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="44" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="45" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="46" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="47" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="lichen" type="corner" tile="31">
   <wangcolor name="lichen" color="#d3a23c" tile="31" probability="1" />
   <wangtile tileid="17" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="18" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="19" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="20" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="21" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="22" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="23" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="24" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="25" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="26" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="27" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="28" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="29" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="30" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="31" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="49" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="50" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="51" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="52" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="53" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="54" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="55" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="56" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="57" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="58" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="59" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="60" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="61" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="62" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="63" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="deeps" type="corner" tile="79">
   <wangcolor name="deeps" color="#d3a23c" tile="79" probability="1" />
   <wangtile tileid="65" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="66" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="67" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="68" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="69" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="70" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="71" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="72" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="73" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="74" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="75" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="76" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="77" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="78" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="79" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="shallows" type="corner" tile="95">
   <wangcolor name="shallows" color="#d3a23c" tile="95" probability="1" />
   <wangtile tileid="81" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="82" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="83" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="84" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="85" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="86" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="87" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="88" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="89" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="90" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="91" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="92" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="93" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="94" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="95" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
 </wangsets>
</tileset>
